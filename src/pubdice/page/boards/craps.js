// The board of Craps.

import { h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { chips, die, totalOf } from "../lib/pieces.js";
import { counted, filled, signed } from "../lib/words.js";
import { moveButton, plates } from "./shared/parts.js";

/** @import { Board, Scene, Seat } from "./shared/scene.js" */
/**
 * @typedef {{ round: number, rounds: number, bet: number, chips: (number | null)[],
 *   pays: [number, number][] }} View
 */

const CHIPS = [1, 2, 5, 10];

/** Neighbouring totals that pay alike share a field. @param {Scene<View>} scene */
function payouts({ view, thrown }) {
  /** @type {{ totals: number[], pays: number }[]} */
  const fields = [];
  for (const [total, pays] of view.pays) {
    if (fields.at(-1)?.pays === pays) fields.at(-1)?.totals.push(total);
    else fields.push({ totals: [total], pays });
  }
  const total = thrown && !view.bet ? totalOf(thrown) : 0;
  return h(
    "ul.payouts.plain",
    { "aria-label": "Payouts" },
    fields.map(({ totals, pays }) =>
      h(
        "li",
        { class: { loses: pays < 0, landed: totals.includes(total) } },
        h("b", totals.length > 1 ? `${totals[0]}–${totals.at(-1)}` : totals[0]),
        pays < 0 ? " loses" : ` ${pays} to 1`,
      ),
    ),
  );
}

/** @param {Seat} seat @param {number | null} held */
const holding = (seat, held) => [
  held === null ? h("span", "House") : [chips(1), h("b", held), h("span.unseen", " in chips")],
  " ",
  held === null ? h("b", signed(seat.score)) : seat.score !== 0 && h("small", signed(seat.score)),
];

/** @param {Scene<View>} scene @param {number} seat */
function betting(scene, seat) {
  const { hand } = scene;
  const bets = (hand?.moves(seat) ?? []).flatMap((move) => move.match(/^bet (\d+)$/)?.[1] ?? []);
  if (!hand || !bets.length) return null;
  const [least, most] = [Number(bets[0]), Number(bets.at(-1))];
  const allowed = (/** @type {number} */ bet) => Math.max(least, Math.min(bet, most));
  // A player's latest choice is offered again.
  const stake = allowed(hand.thisGame[`bet ${seat}`] ?? least);
  const set = (/** @type {number} */ to) => (hand.thisGame[`bet ${seat}`] = allowed(to));
  const offered = [...CHIPS.filter((value) => least <= value && value < most), most];
  return [
    h(
      ".stakes",
      { role: "group", "aria-label": "Size of the bet" },
      iconButton("minus", "One chip fewer", () => set(stake - 1)),
      offered.map((value) =>
        h(
          "button.chip",
          {
            "aria-label": counted(value, "chip"),
            "aria-pressed": value === stake,
            onclick: () => set(value),
          },
          value,
        ),
      ),
      iconButton("plus", "One chip more", () => set(stake + 1)),
    ),
    moveButton(scene, seat, "pass", "Pass"),
    moveButton(scene, seat, `bet ${stake}`, `Bet ${stake}`, true),
  ];
}

/** @type {Board} */
export default {
  styled: true,
  emblem: () => [die(6, -12), die(6, 6), chips(3)],
  draw(/** @type {Scene<View>} */ scene) {
    const { view, seats } = scene;
    return [
      plates(seats, (seat) => holding(seat, view.chips[seat.at])),
      payouts(scene),
      h(
        ".wager",
        h("span", `Round ${view.round} of ${view.rounds}`),
        h(".spot", view.bet > 0 ? chips(view.bet) : "Bet"),
        h("span", view.bet > 0 && `${counted(view.bet, "chip")} riding`),
      ),
    ];
  },
  controls: betting,
  prompt: ({ view }, name) =>
    filled(view.bet ? "{name}, roll the dice" : "{name}, bet, or pass", { name }),
};
