// The standings, and who owes whom.

import { h } from "../lib/dom.js";
import { listed, plain, signed } from "../lib/words.js";
import { table } from "./session.js";

export function standings() {
  const { standings } = table.state;
  if (!standings.length) return h("p.soft", "No game has been finished yet.");
  const staked = standings.some(({ tokens }) => tokens);
  const [best] = standings;
  const leaders = standings.filter(
    ({ wins, tokens }) => wins === best.wins && tokens === best.tokens,
  );
  const lead = leaders.length === 1 ? "leads the evening" : "share the lead";
  return h(
    "table.figures",
    { "aria-label": "Standings" },
    leaders.length <= 3 && h("caption", `${listed(leaders.map(({ name }) => name))} ${lead}.`),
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
          h("th", { scope: "row" }, name),
          h("td", played),
          h("td", plain(wins)),
          staked && h("td", signed(tokens)),
        ),
      ),
    ),
  );
}

export function debts() {
  const lines = table.state.debts.map(({ from, to, tokens }) =>
    h(
      "li",
      h("bdi", from),
      " owes ",
      h("bdi", to),
      ` ${plain(tokens)} ${tokens === 1 ? "token" : "tokens"}.`,
    ),
  );
  return lines.length > 0 && [h("h3", "To settle up"), h("ul.plain", lines)];
}
