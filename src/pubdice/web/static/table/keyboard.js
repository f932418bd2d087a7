// Playing by keyboard: a key for each move, and focus that is never dropped.

/** Where focus goes when its element has gone, best first. */
const LANDINGS = [
  ".result",
  ".dock .primary",
  ".dock .faces button",
  ".tile[aria-disabled=false]",
  ".prompt",
];

/** @type {Element | null} */
let focused = null;

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const { key, repeat, ctrlKey, metaKey, altKey } = event;
  const target = /** @type {Element} */ (event.target);
  if (target.matches("input, textarea, select") || ctrlKey || metaKey || altKey) return;
  // A key that is held down must not play the rest of the game.
  if (repeat && key === "Enter") event.preventDefault();
  if (repeat || document.querySelector("dialog")) return;
  const button = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key.toLowerCase())}"]`);
  if (button instanceof HTMLElement) button.click();
}

/** Call after each drawing. */
export function keepFocus() {
  if (!focused || focused.isConnected || document.activeElement !== document.body) return;
  const landing = LANDINGS.map((selector) => document.querySelector(selector)).find(Boolean);
  if (landing instanceof HTMLElement) landing.focus({ preventScroll: true });
}

export function listenToKeys() {
  addEventListener("keydown", shortcut);
  addEventListener("focusin", () => {
    focused = document.activeElement;
  });
}
