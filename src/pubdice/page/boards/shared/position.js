// A position as it lies on the baize: the board, the latest throw, and the latest move in words.

import { h } from "../../lib/dom.js";
import { withShortNames } from "../../lib/names.js";
import { dice } from "../../lib/pieces.js";
import { reachableIfScrolling } from "../../lib/sheets.js";
import { boardOf } from "./loader.js";

/** @import { Scene } from "./scene.js" */

/** @type {WeakMap<Element, Element | null>} */
const followed = new WeakMap();

/** @param {Scene} scene */
export function cloth(scene) {
  const { game, seats, step, thrown } = scene;
  const names = seats.map((seat) => seat.name);
  return h(
    ".cloth.baize",
    { key: game.id, class: { crowded: seats.length > 4 } },
    h(".board", { role: "group", "aria-label": "Board", after: follow }, boardOf(game).draw(scene)),
    h(
      ".latest",
      game.has_dice &&
        (thrown ? dice(thrown.faces, `${names[thrown.seat]} threw`, thrown.index) : h(".dice")),
      h("p.told", step ? withShortNames(step.text, names) : "The table is set."),
    ),
  );
}

/** At a table too big for the screen, keep the mover in view. @param {HTMLElement} board */
function follow(board) {
  reachableIfScrolling(board);
  const mover = board.querySelector(".moving, .won");
  if (mover !== followed.get(board) && board.scrollHeight > board.clientHeight + 1) {
    const offset = (mover ?? board).getBoundingClientRect().top - board.getBoundingClientRect().top;
    board.scrollTop += offset - board.clientHeight / 2;
  }
  followed.set(board, mover);
}
