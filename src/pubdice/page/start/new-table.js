// Opening a table, and going to it as its host.

import { go, links, request } from "../host/index.js";
import { noteVisit } from "../lib/known-tables.js";
import { isKept } from "../lib/storage.js";

/**
 * It never resolves, so the form that led here stays sent.
 * @param {object} body
 * @param {(route: string, key: string) => Promise<boolean | void>} [prepare] Answers whether to
 *   watch the game from its start. If it is refused, the table is deleted again.
 */
export async function goToNewTable(body, prepare) {
  /** @type {{ id: string, host_key: string }} */
  const { id, host_key: key } = await request("tables", { body });
  const [route, address] = [`tables/${id}`, new URL(links.table(id))];
  try {
    if (await prepare?.(route, key)) address.searchParams.set("watch", "");
  } catch (refusal) {
    await request(route, { method: "DELETE", key });
    throw refusal;
  }
  noteVisit(id, { key });
  // Where the browser keeps nothing, the key has to travel in the address.
  if (!isKept("tables")) address.hash = `key=${key}`;
  go(address);
  return new Promise(() => {});
}
