// The mover's controls: a button for each move, or with real dice the faces to tap.

import { boardOf } from "../boards/index.js";
import { moveButton } from "../boards/parts.js";
import { h } from "../lib/dom.js";
import { counted, titled } from "../lib/words.js";
import { facePad } from "./faces.js";

/** @import { Hand, Scene } from "../boards/scene.js" */
/** @import { Play } from "../lib/types.js" */

/** Which throw is being entered, where there is a choice of them. */
let chosen = { position: "", move: "" };

/** @param {Scene} scene @param {Play} play @param {number} seat */
export function controls(scene, play, seat) {
  const board = boardOf(scene.game);
  const hand = /** @type {Hand} */ (scene.hand);
  const own = board.controls?.(scene, seat);
  if (own) return own;
  const moves = hand.moves(seat);
  const throws = moves.filter((move) => Object.hasOwn(play.throws, move));
  /** @param {string} move */
  const button = (move, primary = false) =>
    moveButton(scene, seat, move, board.label?.(move, scene) || titled(move), primary);
  const tapping = play.dice === "real" && throws.length > 0;
  const [first = moves[0]] = throws;
  const others = moves.filter((move) => (tapping ? !throws.includes(move) : move !== first));
  const { reserved } = board;
  return [
    reserved && !moves.includes(reserved) && moveButton(scene, seat, undefined, titled(reserved)),
    others.map((move) => button(move)),
    tapping ? realThrow(hand, play, seat, throws) : button(first, true),
  ];
}

/** @param {Hand} hand @param {Play} play @param {number} seat @param {string[]} throws */
function realThrow(hand, play, seat, throws) {
  const { position } = hand;
  const move = chosen.position === position ? chosen.move : throws[0];
  const send = (/** @type {number[]} */ faces) => hand.play(seat, [move, ...faces].join(" "));
  /** @param {string} other */
  const instead = (other) => {
    const onclick = () => {
      chosen = { position, move: other };
    };
    return h("button.move", { onclick }, `Use ${counted(play.throws[other], "die", "dice")}`);
  };
  return [
    throws.filter((other) => other !== move).map(instead),
    facePad(`${position} ${move}`, play.throws[move], send, hand.busy()),
  ];
}
