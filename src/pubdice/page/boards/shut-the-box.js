import { h } from "../lib/dom.js";
import { box, tile } from "../lib/pieces.js";
import { listed } from "../lib/words.js";
import { figure, headline, moveButton, plates } from "./parts.js";

/** @import { Board, Scene } from "./scene.js" */
/**
 * @typedef {{ tiles: number, open: number[], throw: number, cost: number, round: number,
 *   rounds: number, played: number }} View
 */

/** The tiles chosen but not yet confirmed, and the position in which they were. */
let choice = { position: "", tiles: /** @type {number[]} */ ([]) };

/** @param {Scene<View>} scene */
const picked = ({ hand }) => (hand?.position === choice.position ? choice.tiles : []);

/** The sets of tiles that this screen may shut. @param {Scene<View>} scene */
const matches = ({ hand, turn }) =>
  (hand && turn !== null ? hand.moves(turn) : [])
    .filter((move) => move.startsWith("shut"))
    .map((move) => move.split(" ").slice(1).map(Number));

/** A tile that cannot go with those already picked starts a new choice. @param {Scene<View>} scene @param {number} number */
function pick(scene, number) {
  const before = picked(scene);
  const wanted = before.includes(number)
    ? before.filter((other) => other !== number)
    : [...before, number].sort((a, b) => a - b);
  const fits = matches(scene).some((set) => wanted.every((other) => set.includes(other)));
  choice = { position: scene.hand?.position ?? "", tiles: fits ? wanted : [number] };
}

/** @param {Scene<View>} scene */
function tiles(scene) {
  const usable = new Set(matches(scene).flat());
  return box("The box", scene.view.tiles, (number) => {
    const down = !scene.view.open.includes(number);
    return tile(number, `Tile ${number}, ${down ? "shut" : "open"}`, {
      down,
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
  const wanting = chosen.length ? `Pick ${short} more` : `Pick tiles that make ${short}`;
  return moveButton(scene, seat, move, move ? `Shut ${listed(chosen)}` : wanting, true);
}

/** @type {Board} */
export const shutTheBox = {
  emblem: () =>
    [7, 8, 9].map((number) => h("span.tile", { class: { down: number === 8 } }, h("span", number))),
  draw(/** @type {Scene<View>} */ scene) {
    const { view, seats } = scene;
    const round = view.rounds > 1 && `Round ${view.round} of ${view.rounds}`;
    return [
      plates(seats, (seat) => figure(seat.at < view.played ? seat.score : "–")),
      tiles(scene),
      view.throw
        ? headline("To match", view.throw, round)
        : headline("Left open", view.cost, round),
    ];
  },
  controls: confirmation,
  prompt: ({ view }) => (view.throw ? `shut tiles that make ${view.throw}` : "roll the dice"),
  label: (move) => move === "roll one" && "Roll one die",
};
