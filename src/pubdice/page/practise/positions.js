// Positions away from a table: asking the coach about them, and starting a game from one.

import { request } from "../host/index.js";
import { h } from "../lib/dom.js";
import { tr } from "../lib/messages.js";
import { goToNewTable } from "../start/new-table.js";

/** @import { Frame, Play, State } from "../lib/types.js" */
/**
 * @typedef {Pick<State, "turn" | "over" | "winners" | "scores" | "moves">
 *   & { game: string, play: Play, record: string, task?: string }} Position
 */

/** @param {"puzzle" | "position" | "attempt" | "progress"} question @param {object} body */
export const askCoach = (question, body) => request(`practice/${question}`, { body });

/** @param {Pick<Position, "turn" | "over" | "winners" | "scores">} state @param {Play} play @returns {Frame} */
export const frameOf = (state, play) => ({ ...state, ...play, step: play.steps.at(-1) ?? null });

/**
 * Go to a new table whose game stands at a record's end.
 * @param {string} record
 * @param {string | null} [alone] The only person to play, with the expert in every other seat.
 */
export const playOn = (record, alone) =>
  goToNewTable({}, async (route, key) => {
    /** @type {State} */
    const { people } = await request(`${route}/record`, { body: new Blob([record]), key });
    for (const person of people.filter(({ name, bot }) => alone && name !== alone && !bot)) {
      const body = { place: "bot", bot: "expert" };
      await request(`${route}/people/${person.id}/place`, { body, key });
    }
  });

/** A form, so that a second tap does not open a second table. @param {() => Promise<unknown>} onsubmit */
export const playOnButton = (onsubmit) =>
  h("form.stack", { onsubmit }, h("button", tr("Play on from here")));
