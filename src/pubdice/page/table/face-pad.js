// Six faces to tap, one tap a die, and the dice tapped so far.

import { h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { dice, die } from "../lib/pieces.js";
import { range } from "../lib/words.js";

/**
 * @param {number[]} faces Those tapped so far.
 * @param {number} count
 * @param {(face: number) => unknown} tap
 * @param {() => unknown} erase
 */
export function facePad(faces, count, tap, erase, deaf = false) {
  const sofar = range(0, count - 1).map((at) => faces[at] ?? 0);
  return [
    count > 1 &&
      h(
        ".entered",
        h("span", { "aria-live": "polite" }, dice(sofar, "Entered")),
        iconButton("erase", "Erase the last die", erase, {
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
