// Entering a throw of real dice, one tap a die.

import { h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { dice, die } from "../lib/pieces.js";
import { range } from "../lib/words.js";

/** The faces tapped so far, for each throw. @type {Map<string, number[]>} */
const entries = new Map();

/**
 * The last die's tap sends the throw.
 * @param {string} purpose Names the throw, since a correction may be entered in the middle of one.
 * @param {number} count
 * @param {(faces: number[]) => unknown} send
 */
export function facePad(purpose, count, send, deaf = false) {
  const faces = entries.get(purpose) ?? [];
  /** @param {number} face */
  function tap(face) {
    if (faces.push(face) < count) return entries.set(purpose, faces);
    entries.delete(purpose);
    return send(faces);
  }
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
