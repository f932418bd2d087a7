// Calls between the page and a worker, each of which offers the other some functions.

/** @typedef {(name: string, ...args: unknown[]) => Promise<any>} Call */

/**
 * @param {{ postMessage(message: unknown): void, addEventListener: EventTarget["addEventListener"] }} other
 * @param {Record<string, (...args: any[]) => unknown>} offered
 * @returns {Call}
 */
export function connect(other, offered = {}) {
  /** @type {Map<number, { resolve(value: unknown): void, reject(error: Error): void }>} */
  const waiting = new Map();
  let calls = 0;
  other.addEventListener("message", async (event) => {
    const { id, name, args, value, fault } = /** @type {MessageEvent} */ (event).data;
    if (name) {
      try {
        other.postMessage({ id, value: await offered[name](...args) });
      } catch (error) {
        other.postMessage({ id, fault: String(error) });
      }
      return;
    }
    if (fault) waiting.get(id)?.reject(new Error(fault));
    else waiting.get(id)?.resolve(value);
    waiting.delete(id);
  });
  other.addEventListener("error", (event) => {
    const cause = /** @type {ErrorEvent} */ (event).message ?? "A file could not be loaded";
    for (const { reject } of waiting.values()) reject(new Error(cause));
    waiting.clear();
  });
  return (name, ...args) =>
    new Promise((resolve, reject) => {
      waiting.set(++calls, { resolve, reject });
      other.postMessage({ id: calls, name, args });
    });
}
