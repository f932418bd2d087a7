// Faces to tap, one tap a die, and the dice tapped so far. A game's own dice may show letters.

import { boardOf } from "../boards/shared/loader.js";
import { h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { dice, die, lettered } from "../lib/pieces.js";
import { recall, remember } from "../lib/storage.js";
import { listed, range } from "../lib/words.js";
import { gameOf, table } from "./session.js";

/** @typedef {number | string} Face Its pips, or its letter. */

/** @param {Face[]} faces @param {number} count */
function entered(faces, count) {
  const places = range(0, count - 1).map((at) => faces[at] ?? 0);
  if (places.every((face) => typeof face === "number")) return dice(places, "Entered");
  return h(
    ".dice",
    { role: "img", "aria-label": `Entered: ${listed(faces)}` },
    places.map(picture),
  );
}

/** @param {Face} face */
const picture = (face) => (typeof face === "number" ? die(face) : lettered(face));

/**
 * @param {Face[]} faces Those tapped so far. A change of dice empties it, as a throw cannot mix them.
 * @param {number} count
 * @param {(face: Face) => unknown} tap
 * @param {() => unknown} erase
 */
export function facePad(faces, count, tap, erase, deaf = false) {
  const { game, play } = table.state;
  const letters = boardOf(gameOf(game)).letters?.(play?.view);
  const byLetters = letters && recall("letters", false);
  const changeDice = () => {
    remember("letters", !byLetters);
    faces.splice(0);
  };
  return [
    letters && h("button.move", { onclick: changeDice }, byLetters ? "Use pips" : "Use letters"),
    count > 1 &&
      h(
        ".entered",
        h("span", { "aria-live": "polite" }, entered(faces, count)),
        iconButton("erase", "Erase the last die", erase, {
          "aria-keyshortcuts": "Backspace",
        }),
      ),
    h(
      ".faces",
      {
        role: "group",
        "aria-label": `Die ${faces.length + 1} of ${count}`,
        class: { letters: byLetters },
      },
      (byLetters ? letters : range(1, 6)).map((face) =>
        h(
          "button",
          {
            type: "button",
            "aria-label": `Face ${face}`,
            "aria-keyshortcuts": `${face}`[0],
            "aria-disabled": deaf,
            onclick: () => tap(face),
          },
          picture(face),
        ),
      ),
    ),
  ];
}
