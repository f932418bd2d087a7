import { h } from "../lib/dom.js";
import { chips, dice, die } from "../lib/pieces.js";
import { nameOf, seatProps } from "./parts.js";

/** @import { Board, Scene } from "./scene.js" */
/** @typedef {{ chips: number[], pot: number, faces: Record<string, string> }} View */

const LARGEST_RING = 6;
const POT = { x: 0.5, y: 0.5 };

/**
 * Where a seat is, from 0 to 1 across and down. Seats go clockwise, so the next is on one's left.
 * @param {number} seat
 * @param {number} players
 */
function place(seat, players) {
  if (players <= LARGEST_RING) {
    const angle = (2 * Math.PI * (seat % players)) / players;
    const across = Math.sin(angle);
    const x = players === 5 && Math.abs(across) < 0.6 ? across : Math.sign(Math.round(across));
    return { x: 0.5 + x / 2, y: 0.5 - Math.cos(angle) / 2 };
  }
  const side = Math.ceil(players / 2);
  const down = ((seat % players) % side) / (side - 1);
  return seat % players < side ? { x: 1, y: down } : { x: 0, y: 1 - down };
}

/** The chips that the latest throw sent sliding. @param {Scene<View>} scene */
function slides({ thrown, view, seats }) {
  if (!thrown) return [];
  const near = (/** @type {number} */ step) =>
    place(thrown.seat + seats.length + step, seats.length);
  /** @type {Record<string, { x: number, y: number }>} */
  const ends = { left: near(1), right: near(-1), center: POT };
  return thrown.faces.map((face, at) => {
    const end = ends[view.faces[face]];
    const vars = end && { ...near(0), "to-x": end.x, "to-y": end.y, order: at };
    return vars && h("span.chip.sliding", { key: `${thrown.index} ${at}`, vars });
  });
}

/** @param {number} count */
const pile = (count) =>
  h("span.detail", chips(count), h("b", count), h("span.unseen", " in chips"));

/** @type {Board} */
export const leftRightCenter = {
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
        { vars: { rows } },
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
  prompt: () => "roll",
};
