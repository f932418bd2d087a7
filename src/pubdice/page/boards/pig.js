// The board of Pig.

import { h } from "../lib/dom.js";
import { followMover } from "../lib/fitting.js";
import { die } from "../lib/pieces.js";
import { filled } from "../lib/words.js";
import { headline, nameOf, seatProps } from "./shared/parts.js";

/** @import { Board, Scene, Seat } from "./shared/scene.js" */
/** @typedef {{ goal: number, points: number }} View */

const SNOUT =
  "M4 7L3 1l6 3a9 9 0 016 0l6-3-1 6a9.5 9.5 0 11-16 0zM8 10h0M16 10h0M10.5 15.5h0M13.5 15.5h0" +
  "M7.5 15.5a4.5 3.2 0 109 0 4.5 3.2 0 10-9 0";

/** @param {Seat} seat @param {View} view */
function line(seat, { goal, points }) {
  const held = Math.min(1, seat.score / goal);
  const risked = seat.moving ? Math.min(1 - held, points / goal) : 0;
  return h(
    "li",
    seatProps(seat),
    nameOf(seat),
    h("span.track", { vars: { held, risked } }, h("i.held"), h("i.risked")),
    h("b", seat.score),
  );
}

/** @type {Board} */
export default {
  emblem: () => [h("svg.snout", { viewBox: "0 0 24 24" }, h("path", { d: SNOUT })), die(1, 12)],
  draw: (/** @type {Scene<View>} */ { view, seats, turn }) => [
    turn === null
      ? headline("First to", view.goal)
      : headline("At stake", view.points, `Goal ${view.goal}`),
    h(
      "ul.score-sheet.paged.paper.plain",
      { "aria-label": "Score sheet", after: followMover },
      seats.map((seat) => line(seat, view)),
    ),
  ],
  prompt: ({ view }, name) =>
    filled(view.points ? "{name}, roll again, or hold" : "{name}, roll the die", { name }),
  reserved: "hold",
  label: (move, { view }) => move === "hold" && `Hold ${view.points}`,
};
