// The menu: this device's settings, links, and the host's settings and actions.

import { links, pocket } from "../../host/index.js";
import { h } from "../../lib/dom.js";
import { field, toggle } from "../../lib/fields.js";
import { forgetVisit } from "../../lib/known-tables.js";
import { closeSheets, confirmThat, openSheet } from "../../lib/sheets.js";
import { recall, remember } from "../../lib/storage.js";
import { askForRecord } from "../../setup/record-form.js";
import { maySitDown, sitDown } from "../joining.js";
import { ask, configure, gameOf, isHost, isRunning, table } from "../session.js";
import { learningSwitches } from "./learning.js";
import { showKeys, showReview } from "./on-demand.js";
import { moveMySeat } from "./seat-link.js";

/** @param {string} label @param {() => unknown} onclick */
const item = (label, onclick) => h("button", { onclick }, label);

export function showMenu() {
  openSheet("Menu", () => {
    const { play, game, over } = table.state;
    const takeSeat = async () => {
      await sitDown();
      closeSheets();
    };
    return [
      maySitDown() && item("Take a seat", takeSeat),
      field(
        "Chime and buzz at my turn",
        null,
        toggle(!recall("muted", false), (on) => remember("muted", !on)),
      ),
      isHost() && hostSettings(),
      learningSwitches(),
      !pocket && table.me && item("Move my seat to another browser", moveMySeat),
      h(
        ".menu",
        play && game && item("Moves so far", () => showReview({ ...play, game, over })),
        !pocket &&
          h("a.button", { href: links.bigScreen(table.id), target: "_blank" }, "Big screen"),
        item("Keyboard keys", showKeys),
        !pocket && h("a.button", { href: links.odds }, "Odds"),
        h("a.button", { href: links.start }, "Start page"),
        isHost() && hostActions(),
      ),
    ];
  });
}

function hostSettings() {
  const { settings, play, game } = table.state;
  /** @param {keyof typeof settings} name @param {string} label @param {string} help */
  const setting = (name, label, help, on = Boolean(settings[name])) =>
    field(
      label,
      help,
      toggle(on, (to) => configure({ [name]: to })),
    );
  return [
    setting("hints", "Hints", "Everybody sees when one is taken", settings.hints ?? play?.hints),
    gameOf(game)?.hides_scores && [
      setting("totals", "Show the totals", "Keeping count is otherwise the players’ job"),
      setting("mark_locked", "Mark locked tiles", "An aid for learners"),
    ],
    !pocket && setting("closed", "Close the table", "Newcomers can only watch"),
  ];
}

function hostActions() {
  const abandon = () =>
    confirmThat(
      "Abandon this game?",
      "Nobody wins it, and it does not count in the standings.",
      "Abandon it",
      () => ask("/abandon", {}),
    );
  const remove = () =>
    confirmThat(
      "Delete this table?",
      "Its games and standings go for everybody, for good.",
      "Delete it",
      async () => {
        await ask("", undefined, { method: "DELETE" });
        forgetVisit(table.id);
        location.assign(links.start);
      },
    );
  return [
    isRunning()
      ? item("Abandon game", abandon)
      : item("Open a record", () => askForRecord(openRecord)),
    h("button.danger", { onclick: remove }, "Delete table"),
  ];
}

/** @param {File} file @param {string} query */
async function openRecord(file, query) {
  await ask(`/record?${query}`, file);
  closeSheets(0);
  const { play, game, over } = table.state;
  if (play && game && over) showReview({ ...play, game, over }, 0);
}
