// A hint: what each open move is worth.

import { h } from "../../lib/dom.js";
import { loading } from "../../lib/loading.js";
import { openSheet } from "../../lib/sheets.js";
import { titled } from "../../lib/words.js";
import { caveat } from "../../review/measures.js";
import { ask, table } from "../session.js";

/**
 * @typedef {import("../../review/measures.js").Answer
 *   & { best: string, moves: Record<string, number>, shown: Record<string, string> }} Hint
 */

/** @param {Hint} hint */
function values({ best, moves, shown, measure }) {
  const lines = Object.entries(shown).map(([move, value]) =>
    h(
      "tr",
      h("th", { scope: "row" }, titled(move), move === best && [" ", h("span.badge", "best")]),
      h(
        "td",
        value,
        measure === "win" && h("span.track", { vars: { held: moves[move] } }, h("i.held")),
      ),
    ),
  );
  return h(
    "table.figures.hint",
    h("thead", h("tr", h("th", "Move"), h("th", "Worth"))),
    h("tbody", lines),
  );
}

/** @param {string} player */
export function showHint(player) {
  const { seq } = table.state;
  const hint = loading(
    () => ask("/hint", { seq, player }),
    (/** @type {Hint} */ found) => [h("p.note", found.text), values(found), caveat(found)],
  );
  openSheet("Hint", hint);
}
