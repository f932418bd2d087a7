// The device's tables, in IndexedDB. `pocket/device.py` describes the methods that Python calls.
//
// entries  [table, number] → the entry as JSON. Only ever added to, and so never forked.
// tables   id → { id, key, when }
// shown    id → the latest state, to draw while Python starts. It can always be made again.

/** @typedef {"stored" | "taken" | "full" | "failed"} Outcome */
/** @typedef {{ id: string, key: string, when: number }} Listed */
/** @typedef {Record<string, IDBObjectStore>} Stores */

const NAME = "pubdice-pocket";
const STORES = ["entries", "tables", "shown"];
/** What is shown in one version's shape is not drawn by another. */
const VERSION = import.meta.url;

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => STORES.map((name) => request.result.createObjectStore(name));
  const database = await result(request);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * Resolves once the transaction is on disk.
 * @template T
 * @param {string[]} names
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<T> | T} work
 * @param {IDBTransactionDurability} durability
 */
async function transact(names, mode, work, durability = "strict") {
  const begin = async () => {
    connection ??= open();
    return (await connection).transaction(names, mode, { durability });
  };
  // Safari drops the connection of an app that has slept.
  const transaction = await begin().catch(() => {
    connection = null;
    return begin();
  });
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const stores = Object.fromEntries(names.map((name) => [name, transaction.objectStore(name)]));
  const [value] = await Promise.all([work(stores), done]);
  return value;
}

/** @param {string[]} names @param {(stores: Stores) => unknown} work @returns {Promise<Outcome>} */
const write = (names, work) =>
  transact(names, "readwrite", work).then(
    (fits) => (fits === false ? "taken" : "stored"),
    (error) => {
      if (error?.name === "QuotaExceededError") return "full";
      console.error(error);
      connection = null;
      return "failed";
    },
  );

/** @param {string} table */
const entriesOf = (table, after = 0) => IDBKeyRange.bound([table, after + 1], [table, Infinity]);

/** @param {IDBObjectStore} entries @param {string} table */
async function lengthOf(entries, table) {
  const last = await result(entries.openKeyCursor(entriesOf(table), "prev"));
  return last ? /** @type {[string, number]} */ (last.key)[1] : 0;
}

/** Throws where the browser keeps nothing. @returns {Promise<Listed[]>} */
export const tables = () =>
  transact(["tables"], "readonly", ({ tables }) => result(tables.getAll()));

export const store = {
  /** @param {string} table @param {number} first @param {string} added */
  append: (table, first, added) =>
    write(["entries"], async ({ entries }) => {
      if ((await lengthOf(entries, table)) !== first - 1) return false;
      /** @type {unknown[]} */
      const list = JSON.parse(added);
      for (const [at, entry] of list.entries())
        entries.add(JSON.stringify(entry), [table, first + at]);
    }),

  /** @param {string} table @param {number} after @param {number} most */
  read: (table, after, most) =>
    transact(["entries"], "readonly", async ({ entries }) => {
      const found = await result(entries.getAll(entriesOf(table, after), most));
      return `[${found.join()}]`;
    }),

  /** @param {string} id @param {string} key */
  name: (id, key) =>
    write(["tables"], ({ tables }) => tables.put({ id, key, when: Date.now() }, id)),

  listed: async () => JSON.stringify(await tables()),

  /** @param {string} table */
  remove: (table) =>
    write(STORES, ({ entries, tables, shown }) => {
      entries.delete(entriesOf(table));
      tables.delete(table);
      shown.delete(table);
    }),
};

/** @param {string} table @param {string} text */
export const keepShown = (table, text) =>
  transact(
    ["shown"],
    "readwrite",
    ({ shown }) => shown.put({ version: VERSION, text }, table),
    "relaxed",
  ).catch(() => {});

/** A table's `{ state, me, key }`, if its log has not grown since. @param {string} table */
export const lastShown = (table) =>
  transact(STORES, "readonly", async ({ entries, tables, shown }) => {
    const [kept, listed, length] = await Promise.all([
      result(shown.get(table)),
      result(tables.get(table)),
      lengthOf(entries, table),
    ]);
    const found = listed && kept?.version === VERSION && JSON.parse(kept.text);
    return found && found.state.version === length ? { ...found, key: listed.key } : null;
  }).catch(() => null);
