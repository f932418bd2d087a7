// A game's rules, with its rulings and options.

import { h } from "../lib/dom.js";
import { openSheet } from "../lib/sheets.js";
import { titled } from "../lib/words.js";
import { houseRuleMark, rulesInWords, spelt } from "./options.js";

/** @import { Game, Rules } from "../lib/types.js" */

/** Open a game's rules, with the options in force. @param {Game} game @param {Rules} rules */
export function showRules(game, rules) {
  const { how_to_play, rulings, advice, options } = game;
  const settings = options.map((option) => {
    const value = rules[option.name] ?? option.default;
    return h(
      "li",
      h("b", `${titled(option.name)}: ${spelt(value)}`),
      houseRuleMark(option, value),
      h("br"),
      h("small", option.help),
    );
  });
  openSheet(`How to play ${game.name}`, () => [
    h("p.soft", `For ${game.seating}.`),
    (how_to_play.length ? how_to_play : [game.summary]).map((text) => h("p", text)),
    advice && h("p.note", advice.text, ` The option for that is “${rulesInWords(advice.rules)}”.`),
    rulings.length > 0 && h("h3", "Where the printed rules are silent"),
    rulings.map((text) => h("p", h("span.badge", "Ruling"), " ", text)),
    options.length > 0 && [h("h3", "Options"), h("ul.stack.plain", settings)],
  ]);
}
