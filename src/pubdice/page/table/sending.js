// Sending this screen's moves: in order, again if the answer is lost, and once for a double tap.

import { boardOf } from "../boards/shared/loader.js";
import { redraw } from "../lib/dom.js";
import { tr } from "../lib/messages.js";
import { Refusal } from "../lib/refusal.js";
import { notify } from "../lib/sheets.js";
import { ask, gameOf, table } from "./session.js";

/** @import { Play, State } from "../lib/types.js" */

const DOUBLE_TAP_MS = 300;
/** The end of a game puts other buttons under a thumb that is still going. */
const LAST_TAP_MS = 900;
const PATIENCE_MS = 4000;
const MAX_SEATS = 100;
/** The waits before each new try. */
const RETRY_MS = [100, 1000, 2000];

/** @type {Set<string>} */
const inUse = new Set();
/** The latest request, which resolves to the state that it led to. @type {Promise<State | undefined> | null} */
let pending = null;
/** What was entered while a request was on its way. @type {(() => unknown)[]} */
const queue = [];
let byPointer = false;
/** Whether real dice were on show when a control was last used. */
let diceWereDue = false;

addEventListener("pointerdown", () => (byPointer = true), true);
addEventListener("keydown", () => (byPointer = false), true);

const diceAreDue = () => Object.keys(table.state.play?.throws ?? {}).length > 0;

export const busy = (control = "dock") => inUse.has(control);

/** Faces that have just taken a button's place must not catch the second half of a double tap. */
export const facesAreDeaf = () => busy() && !diceWereDue;

export const awaitsAnswer = () => pending !== null;

/** Real dice are entered faster than they are answered, so an entry waits for the one before. */
export const mustQueue = () => awaitsAnswer() && table.state.play?.dice === "real";

/** Make an entry now, or once the earlier ones have been answered. @param {() => unknown} entry */
export const inOrder = (entry) => (mustQueue() ? void queue.push(entry) : entry());

/**
 * Send a request that names the state which the player saw. A control is deaf until it is done.
 * @param {(seen: State) => Promise<State>} send
 * @param {string | null} control Null for real dice, which are never deaf.
 */
export async function act(send, control = "dock") {
  if (control && busy(control)) return;
  if (control) inUse.add(control);
  diceWereDue = diceAreDue() && document.querySelector(".dock .faces") !== null;
  const [tapped, seen, earlier] = [byPointer && Date.now(), table.state, pending];
  // A quick second flip follows from the first, though its answer had not been seen yet.
  const sent = (async () => send((await earlier) ?? seen))();
  const settled = sent.catch(() => undefined);
  pending = settled;
  const accepted = await settled;
  if (pending === settled) pending = null;
  const pause = table.state.over ? LAST_TAP_MS : DOUBLE_TAP_MS;
  const deaf = control ?? (diceAreDue() ? null : "dock");
  if (deaf) deafen(deaf, tapped && accepted ? tapped + pause - Date.now() : 0);
  // What followed a refused entry would land on the wrong throw.
  if (!accepted && queue.splice(0).length)
    notify(tr("What you entered after that was not played."));
  redraw();
  while (!pending && queue.length) {
    queue.shift()?.();
    redraw();
  }
  await sent;
}

/** @param {string} control @param {number} ms */
function deafen(control, ms) {
  if (ms <= 0) return inUse.delete(control);
  inUse.add(control);
  setTimeout(() => {
    inUse.delete(control);
    redraw();
  }, ms);
}

/**
 * A move names the `seq` that it follows, so sending it again never plays it twice.
 * @param {State} seen @param {number | null} seat Null for a throw that is shared.
 * @param {string} move @returns {Promise<State>}
 */
export async function sendMove(seen, seat, move, retries = 0) {
  const { number, players, view, length, dice, holds } = /** @type {Play} */ (seen.play);
  try {
    const body = { move, seq: seen.seq, player: seat === null ? null : players[seat] };
    return await ask("/moves", body, { patience: PATIENCE_MS });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status === 0 && retries < RETRY_MS.length) {
      await new Promise((wake) => setTimeout(wake, RETRY_MS[retries]));
      return sendMove(seen, seat, move, retries + 1);
    }
    if (error.status !== 409) throw error;
    /** @type {State} */
    const now = await ask("");
    if (now.seq === seen.seq) throw error;
    const atOnce = dice === "scores" || Boolean(holds);
    if (retries && (await wasPlayed(number, length, seat, move, atOnce))) return now;
    if (atOnce || seat === null) throw error;
    const goesOn = now.seq > seen.seq && !now.over && now.play?.number === number;
    if (goesOn && boardOf(gameOf(now.game)).stillMeant?.(move, seat, view, now.play?.view)) {
      return sendMove(now, seat, move);
    }
    throw new Refusal(tr("Another move came first, so yours was not played."), 409);
  }
}

/**
 * Whether a try whose answer was lost got through. Where many play at once, others may be before it.
 * @param {number} game @param {number} index @param {number | null} seat @param {string} move @param {boolean} atOnce
 */
async function wasPlayed(game, index, seat, move, atOnce) {
  const count = atOnce ? MAX_SEATS : 1;
  /** @type {{ frames: import("../lib/types.js").Frame[] }} */
  const { frames } = await ask(`/games/${game}/steps?start=${index + 1}&count=${count}`);
  const isOwn = (/** @type {import("../lib/types.js").Frame} */ { step }) =>
    seat === null ? step?.faces.length : step?.seat === seat;
  // Virtual dice add their faces to the move.
  return `${frames.find(isOwn)?.step?.move} `.startsWith(`${move} `);
}
