// One person: their name, whether they play, and for the host, who has their seat.

import { links } from "../../host/index.js";
import { h } from "../../lib/dom.js";
import { field, input, toggle } from "../../lib/fields.js";
import { closeSheets, confirmThat, openSheet } from "../../lib/sheets.js";
import { botPicker } from "../../setup/bot-picker.js";
import { invitation } from "../invitation.js";
import { ask, gameOf, isHost, personOf, table, unseat } from "../session.js";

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
      !isTheHost && removal(person),
    ];
  });
}

/** @param {Person} person @param {{ bot: string }} draft */
function seatChoices(person, draft) {
  const place = (/** @type {object} */ where) => ask(`/people/${person.id}/place`, where);
  const give = (/** @type {object} */ where) => () => place(where).then(() => closeSheets(0));
  const toDevice = async () => {
    const { key, link, qr } = await place({ place: "device" });
    // Without a network address, the seat can still go to another window of this computer.
    const invite = { link: link ?? `${links.table(table.id)}#key=${key}`, qr };
    closeSheets(0);
    openSheet(`${person.name}’s seat`, () => [
      invitation(invite, "Open this on the new device"),
      h("p.soft", "Whoever opens it takes the seat, so show it to nobody else."),
    ]);
  };
  const game = gameOf(table.state.game) ?? table.games[0];
  return h(
    "fieldset.stack.note",
    h("legend.unseen", "Hand the seat on"),
    h("button", { onclick: toDevice }, "Give the seat to a new device"),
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
