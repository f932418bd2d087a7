// How hard this device's next puzzle is in each game, and how the day's puzzle went.

import { recall, remember } from "../lib/storage.js";

/** @typedef {{ rungs?: Record<string, number>, day?: string, solved?: boolean }} Kept */

/** A right answer climbs one rung and a wrong one falls two, so about two in three go right. */
const LADDER = ["easy", "easy", "medium", "medium", "hard", "hard", "hard"];

/** @returns {Kept} */
const kept = () => recall("puzzles", {});

/** @param {string} game @param {boolean} [right] */
function rung(game, right) {
  const step = right === undefined ? 0 : right ? 1 : -2;
  return Math.max(0, Math.min(LADDER.length - 1, (kept().rungs?.[game] ?? 0) + step));
}

/** As things stand, or after one more answer. @param {string} game @param {boolean} [right] */
export const difficultyIn = (game, right) => LADDER[rung(game, right)];

/** @param {string} game @param {boolean} right */
export const noteAnswer = (game, right) =>
  remember("puzzles", { ...kept(), rungs: { ...kept().rungs, [game]: rung(game, right) } });

/** This device's date, as in 2026-12-25. */
export const today = () =>
  new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** Undefined until it has been tried. */
export const solvedToday = () => (kept().day === today() ? kept().solved : undefined);

/** Only the first try counts. @param {string} day @param {boolean} solved */
export const noteDay = (day, solved) =>
  kept().day !== day && remember("puzzles", { ...kept(), day, solved });
