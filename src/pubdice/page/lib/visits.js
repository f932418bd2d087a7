// The tables that this browser has sat at, each with its key.

import { recall, remember } from "./storage.js";

/** @typedef {{ id: string, key: string | null, when: number, about?: string }} Visit */

/** Latest first. @returns {Visit[]} */
export const visits = () => recall("tables", []);

/** @param {string} id */
export const visitTo = (id) => visits().find((visit) => visit.id === id);

const others = (/** @type {string} */ id) => visits().filter((visit) => visit.id !== id);

/** @param {string} id @param {Partial<Visit>} news */
export const noteVisit = (id, news) =>
  remember("tables", [{ key: null, ...visitTo(id), ...news, id, when: Date.now() }, ...others(id)]);

/** @param {string} id */
export const forgetVisit = (id) => remember("tables", others(id));
