// Choosing a bot.

import { numberInput, select } from "../lib/fields.js";
import { titled } from "../lib/words.js";

/** @import { Game } from "../lib/types.js" */

const USUAL_THRESHOLD = 20;

/** "hold-at-20" as "Hold at 20". @param {string} bot */
export const botName = (bot) => titled(bot.replaceAll("-", " "));

/**
 * Choose a level, or a named strategy and its threshold.
 * @param {Pick<Game, "bots" | "strategies">} game
 * @param {string} bot
 * @param {(bot: string) => unknown} set
 * @param {string} label
 * @param {[string, string][]} [others] Choices to list before the bots.
 */
export function botPicker({ bots, strategies }, bot, set, label, others = []) {
  const [, strategy = bot, threshold] = bot.match(/^(.+)-(\d*)$/) ?? [];
  /** @type {[string, string][]} */
  const choices = [...others];
  for (const level of bots.filter((name) => !name.endsWith("-N"))) {
    choices.push([level, `${botName(level)} bot`]);
  }
  for (const name of Object.keys(strategies)) choices.push([name, `${botName(name)}…`]);
  const choose = (/** @type {string} */ name) =>
    set(strategies[name] ? `${name}-${Math.min(USUAL_THRESHOLD, strategies[name].max)}` : name);
  return [
    select(choices, strategy, choose, label),
    strategies[strategy] &&
      numberInput(
        botName(strategy),
        threshold,
        (typed) => set(`${strategy}-${typed.replace(/\D/g, "")}`),
        {
          required: true,
          "aria-label": `${label}: ${botName(strategy)}`,
          class: { threshold: true },
          ...strategies[strategy],
        },
      ),
  ];
}
