// The host puts a finished game right, however long ago it was played.

import { loadBoard } from "../../boards/shared/loader.js";
import { h } from "../../lib/dom.js";
import { input, select, wideField } from "../../lib/fields.js";
import { iconButton } from "../../lib/icons.js";
import { loading } from "../../lib/loading.js";
import { spoken, tr } from "../../lib/messages.js";
import { closeSheets, openSheet } from "../../lib/sheets.js";
import { titled } from "../../lib/words.js";
import { asKept } from "../../scores/on-demand.js";
import { pad } from "../../scores/pad.js";
import { fetchEntry } from "../../setup/game-entry.js";
import { ask, gameOf } from "../session.js";
import { everybody } from "./managing.js";

/** @import { Results, Seat, Status } from "../../league/types.js" */

/** @param {Results} results @param {Seat} seat */
export const seatTools = (results, seat) =>
  iconButton("edit", tr("Correct {name}’s entries", { name: seat.name }), () =>
    askForEntries(results, seat),
  );

/** @param {Results} results */
export function gameTools(results) {
  const { number, status, sheet, fits } = results;
  /** @type {[Status, string][]} */
  const choices = fits ? [["counts", tr("Counts")]] : [];
  choices.push([fits ? "friendly" : "other", tr("Friendly")], ["struck", tr("Struck out")]);
  /** @param {Status} to */
  const mark = (to) =>
    ask(
      `/league/games/${number}`,
      { mark: ["friendly", "struck"].includes(to) ? to : null },
      { method: "PATCH" },
    );
  return [
    h("label.field", h("b", tr("In the league")), select(choices, status, mark)),
    sheet &&
      h("button", { onclick: () => askForEntries(results) }, tr("Add somebody who was forgotten")),
  ];
}

/** A player's entries, or without `seat` those of somebody who has no row. @param {Results} results @param {Seat} [seat] */
async function askForEntries({ number, sheet, players }, seat) {
  if (!sheet) return;
  const game = gameOf(sheet.game);
  await loadBoard(asKept(game, "scores")); // It has the keys' styles.
  let name = seat?.name ?? "";
  let entries = (seat?.entries ?? []).filter((entry) => entry !== "absent");
  let picked = Math.max(0, entries.length - 1);
  /** @type {import("../../scores/pad.js").Draft} */
  let draft = {};

  /** @param {string[]} own */
  async function save(own) {
    // A sheet has one winner, so whoever was taken for it has only played.
    const beaten = players.filter((other) => own.includes("won") && other.entries?.includes("won"));
    const others = Object.fromEntries(beaten.map((other) => [other.name, []]));
    const body = { entries: { ...others, [name]: own }, adds: seat ? null : name };
    await ask(`/league/games/${number}/entries`, body);
    closeSheets();
  }

  /** With one turn each, an entry is all that there is to say. @param {string} move */
  function send(move) {
    if (sheet?.turns === 1) return save([move]);
    entries[picked] = move;
    [draft, picked] = [{}, Math.min(picked + 1, entries.length)];
  }

  const nameField = () => [
    wideField(
      tr("Name"),
      input(name, (typed) => (name = typed), { list: "not-on-the-sheet" }),
    ),
    h(
      "datalist",
      { id: "not-on-the-sheet" },
      everybody()
        .filter(([id]) => !players.some((other) => other.id === id))
        .map(([, known]) => h("option", known)),
    ),
  ];

  /** @param {string} label @param {number} at */
  const turn = (label, at) =>
    h("li", h("button", { "aria-pressed": at === picked, onclick: () => (picked = at) }, label));
  const dropLast = () => {
    entries = entries.slice(0, -1);
    picked = entries.length;
  };
  const turns = () =>
    h(
      "ol.entries.plain",
      entries.map((entry, at) => turn(titled(spoken(entry)), at)),
      entries.length < (sheet.turns ?? Infinity) && turn(tr("Next turn"), entries.length),
      sheet.turns !== 1 &&
        entries.length > 0 &&
        h("li", iconButton("erase", tr("Rub out the last turn"), dropLast)),
    );

  /** @param {{ keypad: import("../../scores/pad.js").Keypad }} entry */
  const form = ({ keypad }) => [
    !seat && nameField(),
    seat?.entries?.at(-1) === "absent" && h("p.soft", tr("{name} is absent.", { name })),
    keypad.takes_score && (sheet.turns !== 1 || entries.length > 0) && turns(),
    pad(keypad, draft, {
      set: (tapped) => (draft = tapped),
      send,
      label: (score) => tr("Make it {score}", { score }),
    }),
    h(
      ".row",
      seat && h("button.grow", { onclick: () => save(["absent"]) }, tr("Mark absent")),
      !keypad.takes_score && h("button.grow", { onclick: () => save([]) }, tr("Played, and lost")),
      sheet.turns !== 1 && h("button.grow.primary", { onclick: () => save(entries) }, tr("Save")),
    ),
  ];
  openSheet(
    () => (seat ? tr("Correct {name}’s entries", { name }) : tr("Add somebody who was forgotten")),
    loading(() => fetchEntry(game, sheet.rules), form),
  );
}
