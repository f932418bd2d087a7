// Stands in for the database where the browser keeps nothing. Its tables last until the page closes.

/** @type {Map<string, unknown[]>} */
const logs = new Map();
/** @type {Map<string, string>} */
const keys = new Map();

/** @type {typeof import("../shared/database.js").store} */
export const memoryStore = {
  async append(table, first, added) {
    const log = logs.get(table) ?? [];
    if (log.length !== first - 1) return "taken";
    logs.set(table, log.concat(JSON.parse(added)));
    return "stored";
  },
  read: async (table, after, most) =>
    JSON.stringify(logs.get(table)?.slice(after, after + most) ?? []),
  async name(table, key) {
    keys.set(table, key);
    return "stored";
  },
  listed: async () => JSON.stringify([...keys].map(([id, key]) => ({ id, key }))),
  async remove(table) {
    logs.delete(table);
    keys.delete(table);
    return "stored";
  },
};
