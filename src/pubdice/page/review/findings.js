// What a review found: luck against skill, the moments that mattered, and the dice.

import { h } from "../lib/dom.js";
import { titled } from "../lib/words.js";
import { faceCounts } from "./face-counts.js";
import { caveat, measureOf } from "./measures.js";

/** @import { Counts } from "./face-counts.js" */
/** @import { Answer } from "./measures.js" */
/**
 * @typedef {{ move: number, text: string }} Moment
 * @typedef {Answer & Findings} Review
 * @typedef {object} Findings
 * @property {Record<string, Record<string, number>>} players
 * @property {{ moves: number[], values: Record<string, number[]> }} graph
 * @property {Moment[]} mistakes
 * @property {Moment[]} luckiest
 * @property {Moment[]} unluckiest
 * @property {Counts | null} dice
 */

const PARTS = ["start", "luck", "skill", "others", "result"];

/** @param {Review} review */
function split(review) {
  const { show } = measureOf(review);
  /** @param {number} value @param {number} at */
  const cell = (value, at) => {
    const isChange = at > 0 && at < PARTS.length - 1;
    return h("td", isChange && value > 0 && show(value) !== show(0) && "+", show(value));
  };
  const lines = Object.entries(review.players).map(([name, parts]) =>
    h(
      "tr",
      h("th.clip", { scope: "row" }, h("bdi", name)),
      PARTS.map((part) => parts[part]).map(cell),
    ),
  );
  const head = h(
    "tr",
    ["player", ...PARTS].map((part) => h("th", titled(part))),
  );
  return [
    h(
      "table.figures.split",
      { "aria-label": "Luck against skill" },
      h("thead", head),
      h("tbody", lines),
    ),
    h("small", "Skill is what a player’s own choices cost. Others is what the rest gave away."),
  ];
}

/** @param {Review} review @param {(at: number) => void} go */
export function findings(review, go) {
  /** A choice is shown as it was faced, a throw as it fell. @param {string} title @param {Moment[]} moments */
  const list = (title, moments, back = 0) =>
    moments.length > 0 && [
      h("h3", title),
      h(
        "ul.plain",
        moments.map(({ move, text }) =>
          h("li", h("button.line", { onclick: () => go(move - back) }, h("small", move), text)),
        ),
      ),
    ];
  return [
    h("p.note", review.text),
    split(review),
    caveat(review),
    list("Costliest mistakes", review.mistakes, 1),
    list("Luckiest throws", review.luckiest),
    list("Unluckiest throws", review.unluckiest),
    faceCounts("This game’s dice", review.dice),
  ];
}
