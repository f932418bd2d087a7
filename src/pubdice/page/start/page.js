// The start page: choose a game, open a table for phones, or go back to one.

import { links, pocket, request } from "../host/index.js";
import { h } from "../lib/dom.js";
import { input, wideField } from "../lib/fields.js";
import { icon } from "../lib/icons.js";
import { languagePicker } from "../lib/language-picker.js";
import { lazy, withStyles } from "../lib/lazy.js";
import { tr } from "../lib/messages.js";
import { die } from "../lib/pieces.js";
import { focusField, openSheet, overlays } from "../lib/sheets.js";
import { recall, remember } from "../lib/storage.js";
import { withReviewStyles } from "../review/styles.js";
import { cards } from "../setup/game-cards.js";
import { setUp } from "../setup/game-form.js";
import { askForRecord } from "../setup/record-form.js";
import { newLineup } from "./lineup.js";
import { goToNewTable } from "./new-table.js";
import { earlierTables, refreshVisits, underWay } from "./your-tables.js";

/** @import { Game } from "../lib/types.js" */

/** @param {Game} game */
function playHere(game) {
  const lineup = newLineup(game);
  setUp(game, lineup, ({ shuffle, ...order }) =>
    goToNewTable({ ...order, ...lineup.settle(shuffle) }),
  );
}

function gather() {
  const onsubmit = () => goToNewTable({ host: recall("name", "").trim() || undefined });
  openSheet(
    () => tr("Play with phones"),
    () =>
      h(
        "form.stack",
        { onsubmit },
        h(
          "p",
          tr(
            "Open a table and show its code. Friends scan it and sit down, with no app or account.",
          ),
        ),
        wideField(
          tr("Your name"),
          input(recall("name", ""), (name) => remember("name", name), {}),
        ),
        h("small", tr("Leave it empty if this screen only runs the table.")),
        h("button.primary", tr("Open the table")),
      ),
  );
  if (!recall("name", "")) focusField("input");
}

/** @param {File} file @param {string} query */
const openRecord = (file, query) =>
  goToNewTable(
    {},
    async (route, key) => (await request(`${route}/record?${query}`, { body: file, key })).over,
  );

const practice = () =>
  withStyles(
    withReviewStyles(import("../practise/sheet.js")),
    new URL("../practise/practise.css", import.meta.url),
  );

const showPractice = lazy(practice, "showPractice");

/** @param {Game[]} games */
export function open(games) {
  refreshVisits(games);
  if (new URLSearchParams(location.search).has("puzzle")) showPractice(games);
  return () => screen(games);
}

/** @param {Game[]} games */
const screen = (games) => [
  h(
    ".start.stack",
    h(
      "header.sign",
      h("h1", h("span.dice", die(5, -12), die(2, 9)), "pubdice"),
      languagePicker({ compact: true }),
      pocket?.readiness() ?? [
        h("p", tr("Pick a game and play at this screen, or gather round with phones.")),
        h("button.primary", { onclick: gather }, icon("people"), tr("Play with phones")),
      ],
    ),
    h(
      "main.stack",
      underWay(games),
      h(".baize", cards(games, playHere)),
      earlierTables(games),
      h(
        ".row.more",
        h("button", { onclick: () => showPractice(games) }, icon("hint"), tr("Practise")),
        h("button", { onclick: () => askForRecord(openRecord) }, tr("Open a record")),
        !pocket && h("a.button", { href: links.odds }, icon("chart"), tr("Explore the odds")),
      ),
      pocket?.keeping(() => refreshVisits(games)),
      h(
        "small.version",
        tr("Version {version}", { version: document.documentElement.dataset.version ?? "" }),
      ),
    ),
  ),
  overlays(),
];
