// The tables that this browser has sat at: games to resume, and the list of them all.

import { links, pocket, request } from "../host/index.js";
import { h, redraw } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { amendVisit, forgetVisit, summaryOf, visits } from "../lib/known-tables.js";
import { nameAmong } from "../lib/names.js";
import { confirmThat } from "../lib/sheets.js";
import { plain } from "../lib/words.js";

/** @import { Visit } from "../lib/known-tables.js" */

const MOST_REFRESHED = 5;
const MOST_RUNNING = 2;
const MOST_SCORES = 6;

/** What was kept is drawn at once, but play may have gone on. @param {import("../lib/types.js").Game[]} games */
export function refreshVisits(games) {
  for (const { id } of visits().slice(0, MOST_REFRESHED)) {
    request(`tables/${id}`)
      .then(
        (state) => amendVisit(id, summaryOf(state, games)),
        (refusal) => refusal.status === 404 && amendVisit(id, { running: null }),
      )
      .then(redraw);
  }
}

/** @param {Visit} visit */
function resumable({ id, running }) {
  if (!running) return null;
  const names = running.scores.map(([name]) => name);
  const scores = running.scores
    .slice(0, MOST_SCORES)
    .map(([name, score]) =>
      h("li", nameAmong(name, names, true), score !== null && [" ", h("b", plain(score))]),
    );
  const more = names.length > MOST_SCORES && h("li", `and ${names.length - MOST_SCORES} more`);
  return h(
    ".slate.resume.row.tight",
    { key: id },
    h(".grow", { id: `running-${id}` }, h("h2", running.game), h("ul.plain", scores, more)),
    h(
      "a.button.primary.whole",
      { href: links.table(id), "aria-describedby": `running-${id}` },
      "Resume",
    ),
  );
}

export const runningGames = () =>
  visits()
    .filter((visit) => visit.running)
    .slice(0, MOST_RUNNING)
    .map(resumable);

export function earlierTables() {
  const lines = visits().map((visit) => {
    const { id, about = "A table", when } = visit;
    const time = new Date(when).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    return h(
      "li.row.tight",
      { key: id },
      h("a.button.visit.grow", { href: links.table(id) }, h("span.clip", about), h("small", time)),
      pocket
        ? iconButton("close", `Delete ${about}`, () => confirmDeleting(visit))
        : iconButton("close", `Forget ${about}`, () => confirmForgetting(visit)),
    );
  });
  return (
    lines.length > 0 && h("section.slate.stack", h("h2", "Your tables"), h("ul.stack.plain", lines))
  );
}

/** In the pocket, a table is nowhere but in this browser. @param {Visit} visit */
const confirmDeleting = ({ id, key }) =>
  confirmThat("Delete this table?", "Its games and standings go for good.", "Delete it", () =>
    request(`tables/${id}`, { method: "DELETE", key }).then(() => forgetVisit(id)),
  );

/** @param {Visit} visit */
const confirmForgetting = ({ id, host }) =>
  confirmThat(
    "Forget this table?",
    [
      h(
        "p",
        "This browser loses its seats there, and can then only watch or join anew. The table stays.",
      ),
      host &&
        h(
          "p",
          "It is the host, and loses that too. If everybody plays at this screen, nobody can play on.",
        ),
    ],
    "Forget it",
    () => forgetVisit(id),
  );
