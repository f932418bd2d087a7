// The board of Left, Right, Center.

import { h } from "../lib/dom.js";
import { chips, dice, die } from "../lib/pieces.js";
import { filled } from "../lib/words.js";
import { nameOf, seatProps } from "./shared/parts.js";

/** @import { Board, Scene } from "./shared/scene.js" */
/** @typedef {{ chips: number[], pot: number, faces: Record<string, string> }} View */

const LARGEST_RING = 6;
const MOST_ROOMY_ROWS = 5;
const POT = { x: 0.5, y: 0.5 };

/**
 * Where a seat is, from 0 to 1 across and down. Seats go clockwise, so the next is on one's left.
 * @param {number} seat
 * @param {number} players
 */
function place(seat, players) {
  if (players <= LARGEST_RING) {
    const angle = (2 * Math.PI * seat) / players;
    const across = Math.sin(angle);
    const x = players === 5 && Math.abs(across) < 0.6 ? across : Math.sign(Math.round(across));
    return { x: 0.5 + x / 2, y: 0.5 - Math.cos(angle) / 2 };
  }
  const side = Math.ceil(players / 2);
  const down = (seat % side) / (side - 1);
  return seat < side ? { x: 1, y: down } : { x: 0, y: 1 - down };
}

/** The chips that the latest throw sent sliding. @param {Scene<View>} scene */
function slides({ step, seats }) {
  /** @type {(number | "pot")[]} */
  const ends = step?.view.passed_to ?? [];
  return ends.map((to, order) => {
    const end = to === "pot" ? POT : place(to, seats.length);
    const vars = { ...place(step?.seat ?? 0, seats.length), "to-x": end.x, "to-y": end.y, order };
    return h("span.chip.sliding", { key: `${step?.index} ${order}`, vars });
  });
}

/** @param {number} count */
const pile = (count) =>
  h("span.detail", chips(count), h("b", count), h("span.unseen", " in chips"));

/** @type {Board} */
export default {
  styled: true,
  emblem: () => [chips(3), die(3, 8), chips(2)],
  draw(/** @type {Scene<View>} */ scene) {
    const { view, seats } = scene;
    const ring = seats.map((seat) =>
      h(
        ".plate",
        { ...seatProps(seat), vars: place(seat.at, seats.length) },
        nameOf(seat),
        pile(view.chips[seat.at]),
      ),
    );
    const rows = seats.length > LARGEST_RING ? Math.ceil(seats.length / 2) : 4;
    return [
      h(
        ".ring",
        { vars: { rows }, class: { tall: rows > MOST_ROOMY_ROWS } },
        ring,
        h(".pot", { vars: POT }, "Pot", pile(view.pot)),
        slides(scene),
      ),
      h(
        "ul.legend.plain",
        Object.entries(view.faces).map(([face, meaning]) =>
          h("li", dice([+face], "Face"), meaning),
        ),
      ),
    ];
  },
  prompt: (_, name) => filled("{name}, roll", { name }),
};
