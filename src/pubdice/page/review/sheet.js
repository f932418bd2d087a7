// Stepping through a game on its board, with its review beside it.

import { cloth } from "../boards/shared/position.js";
import { sceneOf } from "../boards/shared/scene.js";
import { downloadProps } from "../host/index.js";
import { h, redraw } from "../lib/dom.js";
import { input } from "../lib/fields.js";
import { iconButton } from "../lib/icons.js";
import { loading } from "../lib/loading.js";
import { openSheet } from "../lib/sheets.js";
import { ask, gameOf, table } from "../table/session.js";
import { findings } from "./findings.js";
import { graph } from "./graph.js";

/** @import { Frame, Played } from "../lib/types.js" */
/** @import { Review } from "./findings.js" */

const PAGE = 200;

/** A game's positions, fetched a page at a time. Until one comes, the last shown stands in. @param {string} route */
function framesAt(route) {
  /** @type {Map<number, Frame[]>} */
  const pages = new Map();
  /** @type {Frame | undefined} */
  let shown;
  return (/** @type {number} */ at) => {
    const start = at - (at % PAGE);
    if (!pages.has(start)) {
      pages.set(start, []);
      ask(`${route}/steps?start=${start}&count=${PAGE}`).then(({ frames }) => {
        pages.set(start, frames);
        redraw();
      });
    }
    shown = pages.get(start)?.[at - start] ?? shown;
    return shown;
  };
}

/** @param {number} at @param {number} length @param {(at: number) => void} go */
function stepper(at, length, go, told = "The start") {
  /** @param {import("../lib/icons.js").IconName} name @param {string} label @param {number} to */
  const step = (name, label, to) =>
    iconButton(name, label, () => go(to), { "aria-disabled": to === at || to < 0 || to > length });
  return h(
    ".stepper",
    step("first", "To the start", 0),
    step("back", "One move back", at - 1),
    h(
      "label.grow",
      h("small", `Move ${at} of ${length}`),
      input(at, (typed) => go(Number(typed)), {
        type: "range",
        min: 0,
        max: length,
        "aria-valuetext": told,
      }),
    ),
    step("forward", "One move on", at + 1),
    step("last", "To the end", length),
  );
}

/** @param {Played} played */
export function showReview({ number, game: id, players, length, over }, at = length) {
  const [game, route] = [gameOf(id), `/games/${number}`];
  const frameAt = framesAt(route);
  const go = (/** @type {number} */ to) => {
    at = to;
  };
  const show = (/** @type {number} */ to) => {
    go(to);
    document.querySelector(".replay")?.scrollIntoView({ block: "nearest" });
  };
  const review =
    over || table.state.play?.hints
      ? loading(
          () => ask(`${route}/review`),
          (/** @type {Review} */ found) => [graph(found, at, go), findings(found, show)],
        )
      : () => h("p.note", "The review comes when the game is over.");
  const board = () => {
    const frame = frameAt(at);
    return frame && cloth(sceneOf(game, players, frame, over || table.state.settings.totals));
  };
  openSheet(
    `Game ${number}: ${game.name}`,
    () =>
      h(
        ".history",
        h(".replay", h(".play", board()), stepper(at, length, go, frameAt(at)?.step?.text)),
        h(
          ".stack",
          review(),
          h("a.button", downloadProps(`${table.route}${route}/record`), "Download the record"),
        ),
      ),
    "paper.wide",
  );
}
