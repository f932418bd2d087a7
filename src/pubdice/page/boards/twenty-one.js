import { h } from "../lib/dom.js";
import { dice, die } from "../lib/pieces.js";
import { range } from "../lib/words.js";
import { headline, nameOf, seatProps } from "./parts.js";

/** @import { Board, Scene, Seat } from "./scene.js" */
/**
 * @typedef {{ target: number, tallies: number[], bust: boolean[], to_beat: number,
 *   rolling_off: number[], roll_off: number[] }} View
 */

const WORST_BUST = 5;

/** Chalk marks in gates of five, and a line after the target. @param {number} tally @param {number} target */
function marks(tally, target) {
  const place = (/** @type {number} */ mark) => mark * 4 - 2;
  const strokes = range(1, tally).map((mark) =>
    h("path", {
      d: mark % 5 ? `M${place(mark)} 2l${(mark % 3) * 0.3} 10` : `M${place(mark) - 17.5} 10l15.5-6`,
    }),
  );
  const viewBox = `0 0 ${place(target + WORST_BUST) + 2} 14`;
  return h(
    "svg.marks",
    { viewBox, preserveAspectRatio: "none", "aria-hidden": true },
    h("path.limit", { d: `M${place(target) + 2} 0v14` }),
    strokes,
  );
}

/** @param {Seat} seat @param {View} view */
function line(seat, view) {
  const place = view.rolling_off.indexOf(seat.at);
  const bust = view.bust[seat.at];
  return h(
    "li",
    seatProps(seat),
    nameOf(seat),
    marks(seat.score, view.target),
    h(
      "span.sum",
      place >= 0 && dice([view.roll_off[place] ?? 0], "Roll-off"),
      bust && h("span.badge", "bust"),
      " ",
      h(bust ? "s" : "b", seat.score || "–"),
    ),
  );
}

/** @param {Scene<View>} scene */
function heading({ view, turn }) {
  if (turn === null) return headline("Target", view.target);
  if (view.rolling_off.length) return headline("Roll-off at", view.to_beat, "Highest die wins");
  const aside = view.to_beat ? `To beat: ${view.to_beat}` : "";
  return headline("Tally", view.tallies[turn], aside, h("small", ` of ${view.target}`));
}

/** @type {Board} */
export const twentyOne = {
  emblem: () => [h("b.numeral", "21"), die(6, 10)],
  draw: (/** @type {Scene<View>} */ scene) => [
    heading(scene),
    h(
      "ul.score-sheet.slate.plain",
      { "aria-label": "Tallies" },
      scene.seats.map((seat) => line(seat, scene.view)),
    ),
  ],
  prompt({ view, turn }) {
    if (view.rolling_off.length) return "roll off";
    return view.tallies[turn ?? 0] ? "roll again, or stand" : "roll the die";
  },
  reserved: "stand",
  label: (move, { view, turn }) => move === "stand" && `Stand on ${view.tallies[turn ?? 0]}`,
};
