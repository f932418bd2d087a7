// The board of Chicago.

import { h } from "../lib/dom.js";
import { die } from "../lib/pieces.js";
import { filled } from "../lib/words.js";
import { headline, nameOf, seatProps } from "./shared/parts.js";

/** @import { Board, Scene, Seat } from "./shared/scene.js" */
/**
 * @typedef {{ aims: number[], aim: number, hits: number[][], round: number,
 *   rounds_played: number[] }} View
 */

/** @param {Scene<View>} scene @param {Seat} seat @param {number} aim */
function cell({ view, turn }, seat, aim) {
  const thrown = view.aims.indexOf(aim) < view.rounds_played[seat.at];
  const mark = view.hits[seat.at].includes(aim)
    ? h("span.hit", aim)
    : thrown && h("span.miss", { role: "img", "aria-label": "missed" });
  return h("td", { class: { now: turn !== null && aim === view.aim } }, mark);
}

/** @param {Scene<View>} scene */
function sheet(scene) {
  const { view, seats, turn } = scene;
  const aims = view.aims.map((aim) =>
    h("th", { scope: "col", class: { now: turn !== null && aim === view.aim } }, aim),
  );
  const lines = seats.map((seat) =>
    h(
      "tr",
      seatProps(seat),
      h("th", { scope: "row" }, nameOf(seat)),
      view.aims.map((aim) => cell(scene, seat, aim)),
      h("td", h("b", seat.score)),
    ),
  );
  return h(
    "table",
    { "aria-label": "Score sheet" },
    h("thead", h("tr", h("th", "Player"), aims, h("th", "Sum"))),
    h("tbody", lines),
  );
}

/** @type {Board} */
export default {
  styled: true,
  emblem: () => [die(3, -8), die(4, 10), h("b.numeral", "7")],
  draw(/** @type {Scene<View>} */ scene) {
    const { aim, aims, round } = scene.view;
    return [
      scene.turn === null
        ? headline("Rounds played", round)
        : headline("Aiming at", aim, `Round ${round} of ${aims.length}`),
      h(".rounds.paper", sheet(scene)),
    ];
  },
  prompt: ({ view }, name) => filled("{name}, roll for {aim}", { name, aim: view.aim }),
};
