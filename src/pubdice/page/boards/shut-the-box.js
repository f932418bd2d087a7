// The board of Shut the Box.

import { h } from "../lib/dom.js";
import { box, tile } from "../lib/pieces.js";
import { filled, listed } from "../lib/words.js";
import { figure, headline, moveButton, plates } from "./shared/parts.js";

/** @import { Board, Scene } from "./shared/scene.js" */
/**
 * @typedef {{ tiles: number, open: number[], throw: number, cost: number, round: number,
 *   rounds: number, scored: boolean[], shut_by: number | null }} View
 */

/** The tiles chosen but not yet confirmed. @param {Scene<View>} scene @returns {number[]} */
const picked = ({ hand }) => hand?.thisMove.picked ?? [];

/** The tiles that a move shuts. @param {string | null} [move] */
const tilesOf = (move) => (move?.startsWith("shut") ? move.split(" ").slice(1).map(Number) : []);

/** The sets of tiles that this screen may shut. @param {Scene<View>} scene */
const matches = ({ hand, turn }) =>
  (hand && turn !== null ? hand.moves(turn) : []).map(tilesOf).filter((tiles) => tiles.length);

/** A tile that cannot go with those already picked starts a new choice. @param {Scene<View>} scene @param {number} number */
function pick(scene, number) {
  const before = picked(scene);
  const wanted = before.includes(number)
    ? before.filter((other) => other !== number)
    : [...before, number].sort((a, b) => a - b);
  const fits = matches(scene).some((set) => wanted.every((other) => set.includes(other)));
  if (scene.hand) scene.hand.thisMove.picked = fits ? wanted : [number];
}

/** @param {Scene<View>} scene */
function tiles(scene) {
  const usable = new Set(matches(scene).flat());
  return box("The box", scene.view.tiles, (number) => {
    const down = !scene.view.open.includes(number);
    return tile(number, `Tile ${number}, ${down ? "shut" : "open"}`, {
      down,
      played: tilesOf(scene.mistake?.played).includes(number),
      better: tilesOf(scene.mistake?.better).includes(number),
      picked: usable.has(number) ? picked(scene).includes(number) : undefined,
      idle: !down && usable.size > 0 && !usable.has(number),
      shortcut: number < 10 ? `${number}` : undefined,
      onclick: usable.has(number) && (() => pick(scene, number)),
    });
  });
}

/** @param {Scene<View>} scene @param {number} seat */
function confirmation(scene, seat) {
  if (!scene.view.throw) return null;
  const chosen = picked(scene);
  const move = scene.hand?.moves(seat).find((open) => open === `shut ${chosen.join(" ")}`);
  const short = chosen.reduce((left, number) => left - number, scene.view.throw);
  const wanting = chosen.length ? `Add tiles that make ${short}` : `Pick tiles that make ${short}`;
  return moveButton(scene, seat, move, move ? `Shut ${listed(chosen)}` : wanting, true);
}

/** @type {Board} */
export default {
  emblem: () =>
    [7, 8, 9].map((number) => h("span.tile", { class: { down: number === 8 } }, h("span", number))),
  draw(/** @type {Scene<View>} */ scene) {
    const { view, seats } = scene;
    const round = view.rounds > 1 && `Round ${view.round} of ${view.rounds}`;
    return [
      plates(seats, ({ at, score }) => figure(view.scored[at] ? score : "–")),
      tiles(scene),
      view.throw
        ? headline("To match", view.throw, round)
        : headline("Left open", view.cost, round),
    ];
  },
  controls: confirmation,
  prompt: ({ view }, name) =>
    filled(view.throw ? "{name}, shut tiles that make {total}" : "{name}, roll the dice", {
      name,
      total: view.throw,
    }),
  label: (move) => move === "roll one" && "Roll one die",
};
