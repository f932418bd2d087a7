// A game's options as form fields, made from their declarations.

import { h } from "../lib/dom.js";
import { field, numberInput, select, toggle } from "../lib/fields.js";
import { listed, titled } from "../lib/words.js";

/** @import { Game, Option, Rules, Value } from "../lib/types.js" */

/** @param {Value} value */
export const spelt = (value) => (typeof value === "boolean" ? ["no", "yes"][+value] : `${value}`);

/** @param {Rules} rules */
export const rulesInWords = (rules) =>
  listed(Object.entries(rules).map(([name, to]) => `${name.replaceAll("_", " ")}: ${spelt(to)}`));

/** @param {Option} option @param {Value} value */
export const houseRuleMark = ({ printed }, value) =>
  printed && !printed.includes(value) && [" ", h("span.badge", "House rule")];

/** A field for each option. They change `rules` in place. @param {Game} game @param {Rules} rules */
export const optionFields = (game, rules) =>
  game.options.map((option) =>
    field(
      [titled(option.name), houseRuleMark(option, rules[option.name] ?? option.default)],
      option.help,
      control(option, rules),
    ),
  );

/** @param {Option} option @param {Rules} rules */
function control({ name, words, numbers, default: usual }, rules) {
  const value = rules[name] ?? usual;
  const set = (/** @type {Value} */ to) => Object.assign(rules, { [name]: to });
  if (typeof value === "boolean") return toggle(value, set);
  if (!numbers) {
    return select(
      words.map((word) => [word, spelt(word)]),
      value,
      set,
    );
  }
  // An empty field stands for the default, which may be a word such as "auto".
  const typed = (/** @type {string} */ text) => (text ? set(Number(text)) : delete rules[name]);
  const shown = typeof rules[name] === "number" ? `${value}` : "";
  return numberInput(titled(name), shown, typed, { placeholder: usual, ...numbers });
}

/** What to know before playing, and one tap to act on it. @param {Game} game @param {Rules} rules */
export function advice({ advice }, rules) {
  if (!advice) return null;
  const names = Object.keys(advice.rules);
  const taken = names.every((name) => rules[name] === advice.rules[name]);
  const take = () => {
    if (taken) for (const name of names) delete rules[name];
    else Object.assign(rules, advice.rules);
  };
  return h(
    ".note.stack",
    h("p", advice.text),
    field("Make it a contest", titled(rulesInWords(advice.rules)), toggle(taken, take)),
  );
}
