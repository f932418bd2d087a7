// Moves as their board names them, where a record's spelling, such as a seat's number, says little.

import { titled } from "../../lib/words.js";
import { boardOf } from "./loader.js";

/** @import { Scene } from "./scene.js" */

/** @param {string} move @param {Scene} scene */
function boardsName(move, scene) {
  const { choices, label } = boardOf(scene.game);
  return choices?.(scene.view).includes(move) && label?.(move, scene);
}

/** @param {string} move @param {Scene} scene The position in which it is open. */
export const moveName = (move, scene) => boardsName(move, scene) || titled(move);

/** A sentence of the coach's, which puts moves in quotation marks. @param {string} text @param {Scene} scene */
export const withMoveNames = (text, scene) =>
  text.split(/(")/).map((part) => boardsName(part, scene) || part);
