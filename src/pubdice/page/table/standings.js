// The standings, and who owes whom.

import { h } from "../lib/dom.js";
import { nameAmong, withShortNames } from "../lib/names.js";
import { filled, listed, plain, signed } from "../lib/words.js";
import { table } from "./session.js";

export function standings() {
  const { standings } = table.state;
  if (!standings.length) return h("p.soft", "No game has been finished yet.");
  const staked = standings.some(({ tokens }) => tokens);
  const names = standings.map(({ name }) => name);
  const [best] = standings;
  const leaders = standings.filter(
    ({ wins, tokens }) => wins === best.wins && tokens === best.tokens,
  );
  const who = listed(leaders.map(({ name }) => name));
  const lead = leaders.length === 1 ? `${who} leads the evening.` : `${who} share the lead.`;
  return h(
    "table.figures",
    { "aria-label": "Standings" },
    leaders.length <= 3 && h("caption", withShortNames(lead, names)),
    h(
      "thead",
      h(
        "tr",
        ["Player", "Games", "Wins", staked && "Tokens"].map((title) => title && h("th", title)),
      ),
    ),
    h(
      "tbody",
      standings.map(({ name, played, wins, tokens }) =>
        h(
          "tr",
          h("th", { scope: "row" }, nameAmong(name, names)),
          h("td", played),
          h("td", plain(wins)),
          staked && h("td", signed(tokens)),
        ),
      ),
    ),
  );
}

export function debts() {
  const names = table.state.standings.map(({ name }) => name);
  const lines = table.state.debts.map(({ from, to, tokens }) =>
    h(
      "li",
      filled(
        tokens === 1 ? "{from} owes {to} {tokens} token." : "{from} owes {to} {tokens} tokens.",
        {
          from: nameAmong(from, names, true),
          to: nameAmong(to, names, true),
          tokens: plain(tokens),
        },
      ),
    ),
  );
  return lines.length > 0 && [h("h3", "To settle up"), h("ul.plain", lines)];
}
