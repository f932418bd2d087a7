import { chicago } from "./chicago.js";
import { craps } from "./craps.js";
import { leftRightCenter } from "./left-right-center.js";
import { pig } from "./pig.js";
import { plain } from "./plain.js";
import { race } from "./race-to-65.js";
import { ship } from "./ship.js";
import { shutTheBox } from "./shut-the-box.js";
import { twentyOne } from "./twenty-one.js";

const BOARDS = new Map([
  ["shut-the-box", shutTheBox],
  ["race-to-65", race],
  ["twenty-one", twentyOne],
  ["ship-captain-mate-crew", ship],
  ["craps", craps],
  ["left-right-center", leftRightCenter],
  ["chicago", chicago],
  ["pig", pig],
]);

/** A game's own board, or the plain one. @param {{ id: string }} game */
export const boardOf = ({ id }) => BOARDS.get(id) ?? plain;
