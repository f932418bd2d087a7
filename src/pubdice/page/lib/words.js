// Numbers, lists and sentences, as a player reads them.

/** @param {number} count @param {string} one @param {string} [many] */
export const counted = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** Join as in speech: "1, 2 and 5". @param {(string | number)[]} items */
export const listed = (items, word = "and") =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} ${word} ${items.at(-1)}` : items.join("");

/** "one_die" as "One die". @param {string} text */
export const titled = (text) => text.charAt(0).toUpperCase() + text.slice(1).replaceAll("_", " ");

/** A number to two places at most, with a true minus sign. @param {number} value */
export const plain = (value) => String(Number(value.toFixed(2))).replace("-", "−");

/** @param {number} value */
export const signed = (value) => (value >= 0.005 ? "+" : "") + plain(value);

/** The whole numbers from `first` to `last`. @param {number} first @param {number} last */
export const range = (first, last) =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, at) => first + at);

/** @param {number} share */
export const percent = (share) => `${plain(Math.round(share * 1000) / 10)}%`;

/** A name like `base` that is not among those taken. @param {string} base @param {string[]} taken */
export function unused(base, taken) {
  let name = base;
  for (let copy = 2; taken.includes(name); copy++) name = `${base} (${copy})`;
  return name;
}

/**
 * A whole sentence whose places, such as {name}, may hold elements. What fills one is not read again.
 * @param {string} sentence
 * @param {Record<string, import("./dom.js").Child>} places
 */
export const filled = (sentence, places) =>
  sentence.split(/\{(\w+)\}/).map((part, at) => (at % 2 ? places[part] : part));
