import { h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { box, tile } from "../lib/pieces.js";
import { closeSheets, openSheet } from "../lib/sheets.js";
import { hourglass } from "./hourglass.js";
import { pad } from "./pad.js";
import { moveButton, nameOf, seatProps } from "./parts.js";

/** @import { Board, Hand, Scene, Seat } from "./scene.js" */
/**
 * @typedef {{ tiles: number, target: number, down: number[][], locked: number[][],
 *   flips_left: number, offer: number | null, turns: number }} View
 */

/** Whose pad lies open. @type {string | null} */
let padOf = null;

/** @param {Scene<View>} scene @param {Seat} owner @param {number} number */
function trayTile({ view, turn, hand, markLocked }, owner, number) {
  const down = view.down[owner.at].includes(number);
  const locked = markLocked && view.locked[owner.at].includes(number);
  const flip = `flip ${owner.at === turn ? "own" : "opponent"} ${number} ${down ? "up" : "down"}`;
  const control = `tile ${owner.at} ${number}`;
  const open = hand && turn !== null && hand.moves(turn).includes(flip) && !hand.busy(control);
  const label = `${owner.name}'s ${number}, ${down ? "down" : "up"}${locked ? ", locked" : ""}`;
  return tile(number, label, {
    down,
    locked,
    onclick: open && (() => hand.play(turn, flip, control)),
  });
}

/** @param {Hand} hand @param {Seat} seat */
function waysOut(hand, { at, name }) {
  /** @param {string} move @param {string} label */
  const way = (move, label) => {
    const onclick = () => {
      closeSheets();
      return hand.play(at, move, `${move} ${at}`);
    };
    return h("button", { class: { danger: move === "resign" }, onclick }, label);
  };
  openSheet(name, () => [way("draw", "Offer a draw"), way("resign", "Resign")]);
}

/** @param {Scene<View>} scene @param {Seat} seat */
function tools({ hand, view }, seat) {
  if (!hand?.moves(seat.at).includes("call")) return null;
  const { at, name } = seat;
  const control = `call ${at}`;
  const togglePad = () => {
    padOf = padOf === name ? null : name;
  };
  return [
    iconButton("flag", `Draw or resign: ${name}`, () => waysOut(hand, seat)),
    iconButton("pad", `Calculator and notepad: ${name}`, togglePad, {
      "aria-expanded": padOf === name,
    }),
    h(
      "button.danger.call",
      {
        "aria-label": `Call ${view.target}: ${name}`,
        "aria-disabled": hand.busy(control),
        onclick: () => hand.play(at, "call", control),
      },
      `Call ${view.target}`,
    ),
  ];
}

/** @param {Scene<View>} scene @param {Seat} seat */
function tray(scene, seat) {
  const total = scene.showScores && h("b.total", h("span.unseen", "Total "), seat.score);
  return h(
    ".tray",
    { key: seat.at },
    h(".tray-head", h(".plate", seatProps(seat), nameOf(seat), total), tools(scene, seat)),
    box(`${seat.name}'s tray`, scene.view.tiles, (number) => trayTile(scene, seat, number)),
  );
}

/** @param {Scene<View>} scene */
function offer(scene) {
  const { view, seats, hand } = scene;
  if (view.offer === null) return null;
  const other = 1 - view.offer;
  return h(
    ".aside",
    h("p.clip", `${seats[view.offer].name} offers a draw.`),
    hand?.moves(other).includes("draw") && moveButton(scene, other, "draw", "Accept the draw"),
  );
}

/** @type {Board} */
export const race = {
  emblem: () => [[6, 5].map((number) => h("span.tile", h("span", number))), hourglass(null)],
  draw(/** @type {Scene<View>} */ scene) {
    const { seats, hand, view, turn, clock } = scene;
    // One's own tray lies nearest to the thumb.
    const [far, near] = `${hand?.seats}` === "0" ? [seats[1], seats[0]] : seats;
    const flip = turn !== null && ` · Flip ${3 - view.flips_left} of 2`;
    return [
      tray(scene, far),
      h("p.caption", hourglass(clock), `Target ${view.target}`, flip),
      tray(scene, near),
    ];
  },
  // The tiles are the controls.
  controls: () => [],
  extras(/** @type {Scene<View>} */ scene) {
    const { hand, seats } = scene;
    const owner = seats.find((seat) => seat.name === padOf && hand?.seats.includes(seat.at));
    return [offer(scene), owner && pad(owner.name, `pad.${hand?.match}.${owner.at}`)];
  },
  prompt: ({ view }) => (view.flips_left === 2 ? "flip a tile" : "flip one more"),
  stillMeant: (move, seat, /** @type {View} */ seen, /** @type {View} */ now) =>
    move === "resign" || (move === "call" && `${seen.down[seat]}` === `${now.down[seat]}`),
};
