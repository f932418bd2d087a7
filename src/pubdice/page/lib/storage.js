// What this browser keeps over a reload. Where storage is refused, it lasts until the page closes.

/** A server and a pocket on one site must not see each other's tables. */
const PREFIX = `${document.documentElement.dataset.storage ?? "pubdice"}.`;
/** @type {Map<string, string>} */
const unsaved = new Map();

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function recall(name, otherwise) {
  try {
    const text = unsaved.get(name) ?? localStorage.getItem(PREFIX + name);
    return JSON.parse(text ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value Null forgets it. */
export function remember(name, value) {
  const text = JSON.stringify(value);
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

/** By name, for a backup. */
export function everythingKept() {
  const names = [...unsaved.keys()];
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    names.push(...ours.map((key) => key.slice(PREFIX.length)));
  } catch {}
  return Object.fromEntries(names.map((name) => [name, recall(name, null)]));
}

/** Whether what was remembered will outlast this page. @param {string} name */
export const isKept = (name) => !unsaved.has(name);
