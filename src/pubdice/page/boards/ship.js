import { h } from "../lib/dom.js";
import { dice, die } from "../lib/pieces.js";
import { plates } from "./parts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Board, Scene } from "./scene.js" */
/**
 * @typedef {{ officers: number[], aside: number, crew: number[], throws: number, bonus: boolean,
 *   to_beat: number }} View
 */

const TITLES = ["ship", "captain", "mate"];

/** @param {number[]} crew */
const strength = (crew) => crew.reduce((sum, face) => sum + face, 0);

const rigging = () =>
  h(
    "svg.rigging",
    { viewBox: "0 0 200 60", "aria-hidden": true },
    h("path.mast", { d: "M62 14v46M104 0v60M146 16v44M8 60L62 16M192 60L146 18" }),
    h("path.sail", { d: "M44 20h36q8 16 0 32H44q8-16 0-32M84 10h42q10 22 0 43H84q10-21 0-43" }),
    h("path.sail", { d: "M132 22h30q7 15 0 30h-30q7-15 0-30" }),
    h("path.flag", { d: "M104 0l18 4-18 4z" }),
  );

/** @param {Child} piece @param {Child} caption */
const berth = (piece, caption) => h(".berth", piece, h("span", { "aria-hidden": true }, caption));

/** At the end, the winner's ship is shown. @param {Scene<View>} scene */
function hull({ view, turn }) {
  const over = turn === null;
  const aboard = over && view.to_beat ? TITLES.length : view.aside;
  const officers = TITLES.map((title, at) =>
    berth(
      [
        dice([at < aboard ? view.officers[at] : 0], title),
        at >= aboard && h("i", { "aria-hidden": true }, view.officers[at]),
      ],
      title,
    ),
  );
  const crew = over
    ? berth(h("b.numeral", view.to_beat), "crew")
    : berth(
        dice(view.crew.length ? view.crew : [0, 0], "crew"),
        `crew ${strength(view.crew) || ""}`,
      );
  return h(".hull", officers, crew);
}

/** @type {Board} */
export const ship = {
  emblem: () => [die(6, -8), die(5, 4), die(4, 12)],
  draw(/** @type {Scene<View>} */ scene) {
    const { view, seats, turn } = scene;
    const next = view.bonus ? "Bonus roll" : `Throw ${view.throws + 1} of 3`;
    return [
      plates(seats, (seat) => h("b", turn === null || seat.at < turn ? seat.score : "–")),
      h(".vessel", rigging(), hull(scene)),
      turn !== null && h("p.caption", next, view.to_beat > 0 && ` · To beat: ${view.to_beat}`),
    ];
  },
  prompt({ view }) {
    if (view.aside < TITLES.length)
      return `roll a ${view.officers[view.aside]} for the ${TITLES[view.aside]}`;
    return view.crew.length ? "roll for a better crew" : "roll for the crew";
  },
  label: (move, { view }) => move === "stand" && `Stand on ${strength(view.crew)}`,
};
