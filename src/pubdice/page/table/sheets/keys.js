// The list of the keyboard's keys.

import { h } from "../../lib/dom.js";
import { openSheet } from "../../lib/sheets.js";

const KEYS = [
  ["r", "Roll"],
  ["h", "Hold"],
  ["s", "Stand, or shut the tiles picked"],
  ["b", "Bet"],
  ["p", "Pass"],
  ["1–9", "Enter a real die’s face, or pick a tile"],
  ["l, r, c, w, d", "Enter a lettered die’s face, where d is the dot"],
  ["Backspace", "Erase the last die"],
  ["u", "Undo"],
  ["Arrows", "Move among the tiles, or through a review"],
  ["Enter", "Press the button in focus"],
  ["Escape", "Close a sheet"],
  ["?", "Show this list"],
];

export const showKeys = () =>
  openSheet("Keyboard keys", () =>
    h(
      "dl.keys",
      KEYS.map(([key, meaning]) => [h("dt", h("kbd", key)), h("dd", meaning)]),
    ),
  );
