// Keeps the screen lit during a game. Browsers allow that only over HTTPS and on localhost.

import { isRunning, onState, table } from "./session.js";

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

function update() {
  const wanted = !document.hidden && (table.bigScreen || isRunning());
  // A refusal, as on a low battery, is left alone until the page is next shown.
  if (wanted) lock ??= navigator.wakeLock.request("screen").catch(() => null);
  else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

export function stayAwake() {
  if (!("wakeLock" in navigator)) return;
  onState(update);
  document.addEventListener("visibilitychange", update);
}
