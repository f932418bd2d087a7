// A choice among the dice just thrown, made by tapping them. Farkle has up to fifteen such moves.

import { h } from "../../lib/dom.js";
import { tr } from "../../lib/messages.js";
import { die } from "../../lib/pieces.js";
import { moveName } from "./named-moves.js";
import { moveButton } from "./parts.js";

/** @import { Scene } from "./scene.js" */

/** @param {string} move */
const facesIn = (move) => move.split(" ").slice(1).map(Number);

/** @param {number[]} some @param {number[]} all */
function areAmong(some, all) {
  const count = (/** @type {number[]} */ faces, /** @type {number} */ face) =>
    faces.filter((each) => each === face).length;
  return some.every((face) => count(some, face) <= count(all, face));
}

/** Null unless every open move is one verb with some of those dice. @param {Scene} scene @param {number} seat */
export function dicePicker(scene, seat) {
  const { hand, thrown } = scene;
  const [moves, faces] = [hand?.moves(seat) ?? [], thrown?.faces ?? []];
  const sets = moves.map(facesIn);
  const applies =
    new Set(moves.map((move) => move.split(" ")[0])).size === 1 &&
    new Set(sets.map((set) => `${[...set].sort()}`)).size === sets.length &&
    sets.some((set) => set.length > 1) &&
    sets.every((set) => set.length && areAmong(set, faces));
  if (!hand || !applies) return null;
  /** Places in the throw. @type {number[]} */
  const picked = hand.thisMove.picked ?? [];
  const chosen = picked.map((at) => faces[at]);
  const move = moves.find(
    (_, at) => sets[at].length === chosen.length && areAmong(chosen, sets[at]),
  );
  /** @param {number} face @param {number} at */
  function choice(face, at) {
    const [isPicked, isOfUse] = [picked.includes(at), sets.some((set) => set.includes(face))];
    const toggled = isPicked ? picked.filter((other) => other !== at) : [...picked, at];
    const props = {
      "aria-label": tr("Face {face}", { face }),
      "aria-pressed": isPicked,
      "aria-keyshortcuts": isOfUse && !isPicked ? `${face}` : null,
      disabled: !isOfUse,
      onclick: () => Object.assign(hand?.thisMove ?? {}, { picked: toggled }),
    };
    return h("button", props, die(face));
  }
  const wanting = chosen.length ? tr("Change the dice you chose") : tr("Tap the dice to choose");
  return [
    h(".faces.picking", { role: "group", "aria-label": tr("The dice") }, faces.map(choice)),
    moveButton(scene, seat, move, move ? moveName(move, scene) : wanting, true),
  ];
}
