// Fetches the board that a game names. Each is a module in boards/, whose default export is a Board.

import { redraw } from "../../lib/dom.js";
import { addStylesheet, fetched } from "../../lib/lazy.js";

/** @import { Game } from "../../lib/types.js" */
/** @import { Board } from "./scene.js" */

/** What is drawn while a board is on its way. @type {Board} */
const EMPTY = { emblem: () => null, draw: () => null, controls: () => [] };
/** @type {Map<string, Board>} */
const boards = new Map();
/** @type {Map<string, Board["emblem"]>} */
const emblems = new Map();

/** @param {string} name @returns {Promise<Board>} */
const moduleOf = async (name) => (await import(`../${name}.js`)).default;

/** Fetch a game's board and its styles. @param {Game} game */
export async function loadBoard({ board: name }) {
  if (boards.has(name)) return;
  boards.set(name, EMPTY);
  const board = await fetched(moduleOf(name));
  if (board.styled) await fetched(addStylesheet(new URL(`../${name}.css`, import.meta.url)));
  boards.set(name, board);
  redraw();
}

/** A game's board. The page is drawn again once it has come. @param {Game} game */
export function boardOf(game) {
  loadBoard(game);
  return boards.get(game.board) ?? EMPTY;
}

/** The picture on a game's card, once it has come. @param {Game} game */
export function emblemOf({ board: name }) {
  if (!emblems.has(name)) {
    emblems.set(name, EMPTY.emblem);
    fetched(moduleOf(name))
      .then(({ emblem }) => emblems.set(name, emblem))
      .then(redraw);
  }
  return emblems.get(name)?.();
}
