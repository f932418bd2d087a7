// The board of Ship, Captain, Mate and Crew.

import { h } from "../lib/dom.js";
import { withShortNames } from "../lib/names.js";
import { dice, die } from "../lib/pieces.js";
import { filled, listed } from "../lib/words.js";
import { plates } from "./shared/parts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Board, Scene } from "./shared/scene.js" */
/**
 * @typedef {{ officers: number[], titles: string[], aboard: number, crew: number[],
 *   crew_dice: number, crew_total: number, throws: number, most_throws: number, bonus: boolean,
 *   to_beat: number, scored: boolean[] }} View
 */

const MOST_NAMED = 3;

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
  const { aboard } = view;
  const officers = view.titles.map((title, at) =>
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
        dice(view.crew.length ? view.crew : Array(view.crew_dice).fill(0), "crew"),
        `crew ${view.crew_total || ""}`,
      );
  return h(".hull", officers, crew);
}

/** A tie wipes the scores, so it is told for the next few moves. @param {Scene<View>} scene */
function tie({ recent, seats }) {
  /** @type {number[] | undefined} */
  const scores = recent.findLast((step) => step.view.tied_scores)?.view.tied_scores;
  if (!scores) return null;
  const best = Math.max(...scores);
  const names = seats.filter(({ at }) => scores[at] === best).map(({ name }) => name);
  const text =
    names.length > MOST_NAMED
      ? `${names.length} players tied on ${best}, so all play again.`
      : `${listed(names)} tied on ${best}, so all play again.`;
  return h("p.tie", withShortNames(text, seats[0].among));
}

/** @type {Board} */
export default {
  styled: true,
  emblem: () => [die(6, -8), die(5, 4), die(4, 12)],
  draw(/** @type {Scene<View>} */ scene) {
    const { view, seats, turn } = scene;
    const justTied = scene.step?.view.tied_scores;
    const next = view.bonus ? "Bonus roll" : `Throw ${view.throws + 1} of ${view.most_throws}`;
    return [
      plates(seats, ({ at, score }) => h("b", justTied?.[at] ?? (view.scored[at] ? score : "–"))),
      tie(scene),
      h(".vessel", rigging(), hull(scene)),
      turn !== null && h("p.caption", next, view.to_beat > 0 && ` · To beat: ${view.to_beat}`),
    ];
  },
  prompt({ view }, name) {
    const [face, title] = [view.officers[view.aboard], view.titles[view.aboard]];
    if (face) return filled("{name}, roll a {face} for the {title}", { name, face, title });
    return filled(
      view.crew.length ? "{name}, roll for a better crew" : "{name}, roll for the crew",
      { name },
    );
  },
  label: (move, { view }) => move === "stand" && `Stand on ${view.crew_total}`,
};
