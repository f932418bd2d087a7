// What the host does for a room: taps those who sit down, closes the holds, and throws.

import { pocket } from "../host/index.js";
import { h, redraw } from "../lib/dom.js";
import { select } from "../lib/fields.js";
import { tr, trn } from "../lib/messages.js";
import { confirmThat } from "../lib/sheets.js";
import { facePad } from "../table/face-pad.js";
import { handOf } from "../table/live-scene.js";
import { act, awaitsAnswer, busy, inOrder, sendMove } from "../table/sending.js";
import { ask, configure, mySeats, personOf, table } from "../table/session.js";
import { unsentIn } from "../table/unsent.js";
import { holdButton, mayHold } from "./choosing.js";

/** @import { Face } from "../table/face-pad.js" */
/** @import { SharedPlay } from "../lib/types.js" */

const DOUBLE_TAP_MS = 400;
const COUNTDOWNS = [5, 10, 15, 30];

/** Seats that have only just been tapped. @type {Set<number>} */
const tapped = new Set();

/** Each follows from the one before, however quickly they are made. @param {string} route @param {object} body */
const enter = (route, body) => inOrder(() => act(({ seq }) => ask(route, { seq, ...body }), null));

/** @param {SharedPlay} play */
const couldHold = (play) => mySeats(play).filter((seat) => mayHold(play, seat));

/** Until its answer is shown, another tap on a name would only repeat the first. @param {number} seat */
function wakeLater(seat) {
  const wake = () => (awaitsAnswer() ? wakeLater(seat) : tapped.delete(seat) && redraw());
  setTimeout(wake, DOUBLE_TAP_MS);
}

/** A tap sits somebody down, and another stands them up again. @param {SharedPlay} play @param {number} seat */
export function tapOn(play, seat) {
  const [player, hasSat] = [play.players[seat], play.holds.undo.includes(seat)];
  if (tapped.has(seat) || !mySeats(play).includes(seat) || !(hasSat || mayHold(play, seat)))
    return null;
  return () => {
    tapped.add(seat);
    wakeLater(seat);
    return hasSat ? enter("/undo", { player }) : enter("/holds", { players: [player] });
  };
}

/** @param {SharedPlay} play @param {number | undefined} own */
export function hostTask(play, own) {
  const [seats, isReal] = [couldHold(play), play.dice === "real"];
  if (!seats.length) return isReal ? tr("Tap what was rolled") : tr("Roll for all who stand");
  if (seats.length === 1 && seats[0] === own)
    return isReal ? tr("Hold, or tap what was rolled") : tr("Hold, or stay in?");
  const undecided = seats.filter((seat) => !play.holds.staying.includes(seat));
  const hasPhone = (/** @type {number} */ seat) => personOf(play.seats[seat])?.place === "device";
  if (seats.every(hasPhone) && !play.holds.closed) {
    const { length } = undecided.filter((seat) => seat !== own);
    return length
      ? trn("{count} has yet to choose", "{count} have yet to choose", length)
      : tr("All who stand stay in");
  }
  return isReal ? tr("Tap who sat down, then the face") : tr("Tap who sat down, then roll");
}

/** @param {SharedPlay} play @param {number | undefined} own */
export function hostControls(play, own) {
  const isAlone = mySeats(play).length < 2;
  return h(
    ".actions",
    own === undefined ? !isAlone && allSit(play) : holdButton(play, own, true),
    play.dice === "real"
      ? [!pocket && !(isAlone && own !== undefined) && closing(play), faces(play)]
      : [!(isAlone && own !== undefined && !play.clock) && countdown(), roll(play, own)],
  );
}

/** @param {SharedPlay} play */
function allSit(play) {
  const standing = () => couldHold(play).map((seat) => play.players[seat]);
  const [players, { seq }] = [standing(), table.state];
  const holdForAll = () => ask("/holds", { seq, players });
  // The entries before this one may have sat some of them down.
  const holdForTheRest = () => standing().length > 0 && enter("/holds", { players: standing() });
  const onclick = () =>
    play.dice === "real"
      ? inOrder(holdForTheRest)
      : confirmThat(
          tr("Does everybody sit down?"),
          tr("All who still stand hold {points}.", { points: play.view.points }),
          tr("All sit down"),
          holdForAll,
        );
  return h(
    "button.move.slim",
    { class: { waiting: !players.length }, "aria-disabled": !players.length, onclick },
    tr("All sit down"),
  );
}

/** @param {SharedPlay} play */
function closing({ holds: { closed }, view }) {
  return h(
    "button.move.slim",
    {
      class: { waiting: !view.points },
      "aria-disabled": !view.points,
      "aria-keyshortcuts": "c",
      onclick: () => enter("/holds/close", { closed: !closed }),
    },
    closed ? tr("Open the holds") : tr("Close the holds"),
  );
}

function countdown() {
  const chosen = table.state.settings.countdown ?? 0;
  const offered = [...new Set([...COUNTDOWNS, chosen])].filter(Boolean).sort((a, b) => a - b);
  /** @type {[number, string][]} */
  const choices = offered.map((seconds) => [
    seconds,
    trn("Every {count} second", "Every {count} seconds", seconds),
  ]);
  const set = (/** @type {number} */ seconds) => configure({ countdown: seconds || null });
  return h(
    ".throw-timer",
    select([[0, tr("No countdown")], ...choices], chosen, set, tr("Countdown")),
  );
}

/** @param {SharedPlay} play @param {number | undefined} own */
function roll(play, own) {
  const stays = own !== undefined && mayHold(play, own);
  const onclick = () =>
    stays ? handOf(play).play(own, "roll") : act((seen) => sendMove(seen, null, "roll"));
  return h(
    "button.move.primary",
    { key: "primary", "aria-disabled": busy(), "aria-keyshortcuts": "r", onclick },
    tr("Roll"),
  );
}

/** Half a throw outlasts the holds that come meanwhile. @param {SharedPlay} play */
function faces(play) {
  /** @returns {Face[]} */
  const begun = () => {
    const { thisGame } = unsentIn(play);
    const since = table.state.play?.holds?.since;
    if (thisGame.throw?.since !== since) thisGame.throw = { since, faces: [] };
    return thisGame.throw.faces;
  };
  /** @param {Face} face */
  function add(face) {
    if (begun().push(face) < play.view.dice) return;
    const move = ["roll", ...begun().splice(0)].join(" ");
    return act((seen) => sendMove(seen, null, move), null);
  }
  const tap = (/** @type {Face} */ face) => inOrder(() => add(face));
  return facePad(begun(), play.view.dice, tap, () => inOrder(() => begun().pop()));
}
