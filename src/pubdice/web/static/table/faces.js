// Entering a throw of real dice, one tap a die.

import { h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { dice, die } from "../lib/pieces.js";
import { range } from "../lib/words.js";

/** The faces tapped so far, and for which throw. */
let entry = { purpose: "", faces: /** @type {number[]} */ ([]) };

/**
 * The last die's tap sends the throw.
 * @param {string} purpose Names the throw. Faces that were tapped for another are forgotten.
 * @param {number} count
 * @param {(faces: number[]) => unknown} send
 */
export function facePad(purpose, count, send, deaf = false) {
  if (entry.purpose !== purpose) entry = { purpose, faces: [] };
  const { faces } = entry;
  const tap = (/** @type {number} */ face) => faces.push(face) >= count && send(faces.splice(0));
  const sofar = range(0, count - 1).map((at) => faces[at] ?? 0);
  return [
    count > 1 &&
      h(
        ".entered",
        h("span", { "aria-live": "polite" }, dice(sofar, "Entered")),
        iconButton("erase", "Erase the last die", () => faces.pop(), {
          "aria-keyshortcuts": "Backspace",
        }),
      ),
    h(
      ".faces",
      { role: "group", "aria-label": `Die ${faces.length + 1} of ${count}` },
      range(1, 6).map((face) =>
        h(
          "button",
          {
            type: "button",
            "aria-label": `Face ${face}`,
            "aria-keyshortcuts": face,
            "aria-disabled": deaf,
            onclick: () => tap(face),
          },
          die(face),
        ),
      ),
    ),
  ];
}
