// What this browser keeps over a reload. Where storage is refused, it lasts until the page closes.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function recall(name, otherwise) {
  try {
    const text = unsaved.get(name) ?? localStorage.getItem(`pubdice.${name}`);
    return JSON.parse(text ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value Null forgets it. */
export function remember(name, value) {
  const text = JSON.stringify(value);
  try {
    if (value === null) localStorage.removeItem(`pubdice.${name}`);
    else localStorage.setItem(`pubdice.${name}`, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

/** Whether what was remembered will outlast this page. @param {string} name */
export const isKept = (name) => !unsaved.has(name);
