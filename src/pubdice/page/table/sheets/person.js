// One person: their name, whether they play, and for the host, who has their seat.

import { pocket } from "../../host/index.js";
import { h } from "../../lib/dom.js";
import { field, input, toggle } from "../../lib/fields.js";
import { closeSheets, confirmThat, openSheet } from "../../lib/sheets.js";
import { botPicker } from "../../setup/bot-picker.js";
import { ask, gameOf, isHost, personOf, table, unseat } from "../session.js";
import { oldRowNote } from "./old-row.js";
import { giveToDevice, moveMySeat } from "./seat-link.js";

/** @import { Person } from "../../lib/types.js" */

/** @param {number} id */
export function showPerson(id) {
  const draft = { name: personOf(id)?.name ?? "", bot: personOf(id)?.bot ?? "regular" };
  const change = (/** @type {object} */ changes) =>
    ask(`/people/${id}`, changes, { method: "PATCH" });
  const rename = () => change({ name: draft.name }).then(() => closeSheets());
  openSheet(draft.name, () => {
    const person = personOf(id);
    if (!person) return h("p", "This player has left the table.");
    const isTheHost = id === table.state.host.id;
    return [
      oldRowNote(id),
      isHost() && !isTheHost && seatChoices(person, draft),
      h(
        "form.row.tight",
        { onsubmit: rename },
        input(draft.name, (name) => Object.assign(draft, { name }), {
          "aria-label": "Name",
          required: true,
          class: { grow: true },
        }),
        h("button.whole", "Rename"),
      ),
      (isHost() || !person.watching || !table.state.settings.closed) &&
        field(
          "Plays the next game",
          null,
          toggle(!person.watching, (plays) => change({ watching: !plays })),
        ),
      isHost() &&
        !isTheHost &&
        person.place === "device" &&
        h("button", { onclick: () => passHost(person) }, "Make this player the host"),
      !pocket &&
        id === table.me?.id &&
        h("button", { onclick: moveMySeat }, "Move my seat to another browser"),
      !isTheHost && removal(person),
    ];
  });
}

/** For somebody who left in mid-game. @param {{ id: number, name: string }} leaver */
export function giveSeatBack(leaver) {
  const atThisScreen = async () => {
    await ask(`/people/${leaver.id}/place`, { place: "host" });
    closeSheets(0);
  };
  openSheet(`${leaver.name}’s seat`, () => [
    h("p", "A bot has been playing it, and its moves stand."),
    !pocket &&
      h("button", { onclick: () => giveToDevice(leaver) }, "Give the seat to a new device"),
    h("button", { onclick: atThisScreen }, "Play it at this screen"),
  ]);
}

/** @param {Person} person @param {{ bot: string }} draft */
function seatChoices(person, draft) {
  const place = (/** @type {object} */ where) => ask(`/people/${person.id}/place`, where);
  const give = (/** @type {object} */ where) => () => place(where).then(() => closeSheets(0));
  const game = gameOf(table.state.game) ?? table.games[0];
  return h(
    "fieldset.stack.note",
    h("legend.unseen", "Hand the seat on"),
    !pocket &&
      h("button", { onclick: () => giveToDevice(person) }, "Give the seat to a new device"),
    person.place !== "host" &&
      h("button", { onclick: give({ place: "host" }) }, "Play it at this screen"),
    h(
      ".row.lineup",
      botPicker(game, draft.bot, (bot) => Object.assign(draft, { bot }), "Bot"),
      h("button.whole", { onclick: give({ place: "bot", bot: draft.bot }) }, "Give it to the bot"),
    ),
  );
}

/** @param {Person} person */
const passHost = ({ id, name }) =>
  confirmThat(
    `Make ${name} the host?`,
    "The seats at this screen move to the new host’s.",
    "Pass it on",
    () => ask("/host", { id }),
  );

/** @param {Person} person */
function removal({ id, name }) {
  const leaving = id === table.me?.id;
  const remove = async () => {
    await ask(`/people/${id}`, undefined, { method: "DELETE" });
    if (leaving) await unseat();
  };
  const [title, verb] = leaving ? ["Leave the table?", "Leave"] : [`Remove ${name}?`, "Remove"];
  const onclick = () => confirmThat(title, "A bot finishes any game in hand.", verb, remove);
  return h("button.danger", { onclick }, leaving ? "Leave the table" : "Remove from the table");
}
