// Practise: the day's puzzle, a run of puzzles, one's own mistakes, and one's progress.

import { links } from "../host/index.js";
import { h } from "../lib/dom.js";
import { field, select } from "../lib/fields.js";
import { openSheet } from "../lib/sheets.js";
import { gather } from "../progress/gathering.js";
import { mistakesOf } from "../progress/mistakes.js";
import { showProgress } from "../progress/sheet.js";
import { isFromLater, kept, namesIn } from "../progress/store.js";
import { solvedToday } from "./levels.js";
import { askedBy } from "./links.js";
import { mendMistakes } from "./own-mistakes.js";
import { showDaily, showLinked } from "./puzzles.js";
import { newRunForm } from "./run-form.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Game } from "../lib/types.js" */

/** @param {string} title @param {string} about @param {Child[]} content */
const part = (title, about, ...content) =>
  h("section.stack.practice", h("div", h("h3", title), h("small", about)), content);

function aboutToday() {
  const solved = solvedToday();
  if (solved === undefined) return "The same for everybody. They get harder through the week.";
  return solved ? "You solved it. There is another tomorrow." : "There is another tomorrow.";
}

/** @param {ReturnType<typeof mistakesOf>} mistakes */
function aboutMistakes({ due, next, mended }) {
  const tally = mended ? ` Mended so far: ${mended}.` : "";
  if (due.length) return `Your mistakes come back, less and less often, until mended.${tally}`;
  if (!next) return `There is no mistake to mend.${tally}`;
  const time = new Date(next).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return `The next mistake comes back on ${time}.${tally}`;
}

/** @param {Game[]} games */
function newOwnGames(games) {
  let chosen = "";
  return () => {
    const title = "Your own games";
    if (isFromLater()) return part(title, "This device’s progress is from a later pubdice.");
    const progress = kept();
    const names = namesIn(progress);
    if (!names.length)
      return part(
        title,
        "Finish a game on this device, and its mistakes and your progress are here.",
      );
    const player = names.includes(chosen) ? chosen : names[0];
    const mistakes = mistakesOf(progress, player);
    const { length } = mistakes.due;
    /** @type {[string, string][]} */
    const choices = names.map((name) => [name, name]);
    return part(
      title,
      aboutMistakes(mistakes),
      field(
        "Player",
        null,
        select(choices, player, (name) => (chosen = name)),
      ),
      h(
        ".row.onward",
        length > 0 &&
          h(
            "button",
            { onclick: () => mendMistakes(games, player) },
            length === 1 ? "Mend 1 mistake" : `Mend ${length} mistakes`,
          ),
        h("button", { onclick: () => showProgress(player) }, "Progress"),
      ),
    );
  };
}

/** A board's keys work here as at a table, which has a listener of its own. @param {KeyboardEvent} event */
function shortcut({ key, repeat, ctrlKey, metaKey, altKey, target }) {
  const isTyping = /** @type {Element} */ (target).matches("input, textarea, select");
  if (repeat || ctrlKey || metaKey || altKey || isTyping || !document.querySelector(".start"))
    return;
  const selector = `dialog:last-of-type .trial [aria-keyshortcuts="${CSS.escape(key)}" i]`;
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.click();
}

/** With the puzzle that the address names on top, if it names one. @param {Game[]} games */
export function showPractice(games) {
  const [runForm, ownGames] = [newRunForm(games), newOwnGames(games)];
  addEventListener("keydown", shortcut);
  gather();
  openSheet("Practise", () => [
    part(
      "Today’s puzzle",
      aboutToday(),
      h("button.primary", { onclick: () => showDaily(games) }, "Solve today’s puzzle"),
    ),
    part("A run of puzzles", "They get harder as you get them right.", runForm()),
    ownGames(),
  ]);
  const query = new URLSearchParams(location.search);
  if (!query.has("puzzle")) return;
  history.replaceState(null, "", links.start);
  showLinked(games, askedBy(query));
}
