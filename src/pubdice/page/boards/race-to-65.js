// The board of Race to 65.

import { h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { nameAmong } from "../lib/names.js";
import { box, tile } from "../lib/pieces.js";
import { closeSheets, openSheet } from "../lib/sheets.js";
import { filled } from "../lib/words.js";
import { calculator } from "./shared/calculator.js";
import { hourglass } from "./shared/hourglass.js";
import { moveButton, nameOf, seatProps } from "./shared/parts.js";

/** @import { Board, Hand, Scene, Seat } from "./shared/scene.js" */
/**
 * @typedef {{ tiles: number, target: number, down: number[][], locked: number[][], flip: number,
 *   flips: number, offer: number | null, turns: number, turn_limit: number | null }} View
 */

/** @param {Scene<View>} scene @param {Seat} owner @param {number} number */
function trayTile({ view, turn, hand, markLocked, mistake }, owner, number) {
  const down = view.down[owner.at].includes(number);
  const locked = markLocked && view.locked[owner.at].includes(number);
  const flip = `flip ${owner.at === turn ? "own" : "opponent"} ${number} ${down ? "up" : "down"}`;
  const control = `tile ${owner.at} ${number}`;
  // A flip that is not open is sent too, so that the referee says why not.
  const mayTry = hand && turn !== null && hand.moves(turn).length > 0 && !hand.busy(control);
  const label = `${owner.name}'s ${number}, ${down ? "down" : "up"}${locked ? ", locked" : ""}`;
  return tile(number, label, {
    down,
    locked,
    played: flip === mistake?.played,
    better: flip === mistake?.better,
    onclick: mayTry && (() => hand.play(turn, flip, control)),
  });
}

/** @param {Hand} hand @param {Seat} seat */
function drawOrResign(hand, { at, name }) {
  /** @param {string} move @param {string} label */
  const way = (move, label) => {
    const onclick = () => {
      closeSheets();
      return hand.play(at, move, `${move} ${at}`);
    };
    return h("button", { key: label, class: { danger: move === "resign" }, onclick }, label);
  };
  openSheet(name, () => {
    const { offer } = hand.view();
    return [
      offer === at
        ? h("p.note", "Your offer of a draw stands.")
        : way("draw", offer === null ? "Offer a draw" : "Accept the draw"),
      way("resign", "Resign"),
    ];
  });
}

/** Whose calculator lies open. At a shared screen it closes when the turn passes. @param {Scene<View>} scene */
function calculating({ hand, turn, seats }) {
  if (!hand) return undefined;
  if (hand.seats.length > 1 && hand.thisGame.calculator?.turn !== turn)
    hand.thisGame.calculator = null;
  return seats.find(({ at }) => at === hand.thisGame.calculator?.seat && hand.seats.includes(at));
}

/** @param {Scene<View>} scene @param {Seat} seat */
function tools(scene, seat) {
  const { hand, view, turn } = scene;
  if (!hand?.moves(seat.at).includes("call")) return null;
  const { at, name } = seat;
  const control = `call ${at}`;
  const isOpen = calculating(scene) === seat;
  const toggle = () => (hand.thisGame.calculator = isOpen ? null : { seat: at, turn });
  return [
    iconButton("flag", `Draw or resign: ${name}`, () => drawOrResign(hand, seat)),
    iconButton("pad", `Calculator and notepad: ${name}`, toggle, { "aria-expanded": isOpen }),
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

/** An offer of a draw, or what became of one. @param {Scene<View>} scene */
function offer(scene) {
  const { view, seats, hand, recent } = scene;
  /** @param {string} sentence @param {Seat} seat */
  const about = (sentence, { name, among }) =>
    h("p", filled(sentence, { name: nameAmong(name, among, true) }));
  if (view.offer === null) {
    const mine = recent.findLast(
      ({ seat }) => hand?.seats.includes(seat) && hand.seats.length === 1,
    );
    const offered = recent.findLast(({ move, seat }) => move === "draw" && seat === mine?.seat);
    const answer =
      offered && recent.find(({ index, seat }) => index > offered.index && seat !== offered.seat);
    const isNews = answer && mine && mine.index < answer.index;
    return (
      isNews &&
      h(
        ".aside",
        { role: "status" },
        about("{name} declined the draw, and played on.", seats[answer.seat]),
      )
    );
  }
  const other = seats[1 - view.offer];
  return h(
    ".aside",
    other.bot
      ? about("{name} will accept a draw only if the position keeps coming round.", other)
      : about("{name} offers a draw.", seats[view.offer]),
    hand?.moves(other.at).includes("draw") &&
      moveButton(scene, other.at, "draw", "Accept the draw"),
  );
}

/** @param {Scene<View>} scene */
function caption({ view, turn, clock }) {
  const facts = [
    `Target ${view.target}`,
    turn !== null && `Flip ${view.flip} of ${view.flips}`,
    turn !== null && view.turn_limit && `Turn ${view.turns + 1} of ${view.turn_limit}`,
  ];
  return h("p.caption", hourglass(clock), facts.filter(Boolean).join(" · "));
}

/** @type {Board} */
export default {
  styled: true,
  emblem: () => [[6, 5].map((number) => h("span.tile", h("span", number))), hourglass(null)],
  draw(/** @type {Scene<View>} */ scene) {
    const { seats, hand } = scene;
    // One's own tray lies nearest to the thumb.
    const [far, near] = `${hand?.seats}` === "0" ? [seats[1], seats[0]] : seats;
    return [tray(scene, far), caption(scene), tray(scene, near)];
  },
  // The tiles are the controls.
  controls: () => [],
  extras(/** @type {Scene<View>} */ scene) {
    const owner = calculating(scene);
    return [offer(scene), owner && calculator(owner, `pad.${scene.hand?.match}.${owner.at}`)];
  },
  wayOut(/** @type {Scene<View>} */ scene) {
    const seat = scene.hand?.seats.find((mine) => scene.hand?.moves(mine).includes("draw"));
    return (
      seat !== undefined &&
      scene.view.offer === null &&
      moveButton(scene, seat, "draw", "Offer a draw")
    );
  },
  prompt({ view }, name) {
    if (view.flips === 1) return filled("{name}, open with a single flip", { name });
    return filled(view.flip === 1 ? "{name}, flip a tile" : "{name}, flip one more", { name });
  },
  stillMeant: (move, seat, /** @type {View} */ seen, /** @type {View} */ now) =>
    move === "resign" || (move === "call" && `${seen.down[seat]}` === `${now.down[seat]}`),
};
