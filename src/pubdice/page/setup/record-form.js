// Asking for a record to open.

import { h } from "../lib/dom.js";
import { field, select } from "../lib/fields.js";
import { openSheet } from "../lib/sheets.js";

/** @type {[string, string][]} */
const PURPOSES = [
  ["watch=true", "Watch it"],
  ["dice=virtual", "Play on"],
  ["dice=real", "Play on, with real dice"],
];

/** Ask for a record and what to do with it. @param {(file: File, query: string) => Promise<unknown>} send */
export function askForRecord(send) {
  let [[query]] = PURPOSES;
  const choose = (/** @type {string} */ purpose) => {
    query = purpose;
  };
  const onsubmit = (/** @type {any} */ event) => send(event.target.elements.record.files[0], query);
  openSheet("Open a record", () =>
    h(
      "form.stack",
      { onsubmit },
      h(
        "label.stack",
        "A saved game, or one that you typed",
        h("input", { type: "file", name: "record", required: true }),
      ),
      field("Then", null, select(PURPOSES, query, choose)),
      h("button.primary", "Open"),
    ),
  );
}
