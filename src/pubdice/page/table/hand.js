// Playing from this screen: one request at a time, and never twice for a double tap.

import { boardOf } from "../boards/index.js";
import { Refusal } from "../lib/api.js";
import { redraw } from "../lib/dom.js";
import { ask, gameOf, mySeats, table } from "./session.js";

/** @import { Play, State } from "../lib/types.js" */

const DOUBLE_TAP_MS = 300;
/** The end of a game puts other buttons under a thumb that is still going. */
const LAST_TAP_MS = 900;
const PATIENCE_MS = 8000;

/** @type {Set<string>} */
const inUse = new Set();
/** The latest request, which resolves to the state that it led to. @type {Promise<State | undefined> | null} */
let pending = null;
let byPointer = false;

addEventListener("pointerdown", () => (byPointer = true), true);
addEventListener("keydown", () => (byPointer = false), true);

export const busy = (control = "dock") => inUse.has(control);

/**
 * Send a request that names the state which the player saw. A control is deaf until it is done.
 * @param {(seen: State) => Promise<State>} send
 */
export async function act(send, control = "dock") {
  if (busy(control)) return;
  inUse.add(control);
  const [tapped, seen, earlier] = [byPointer && Date.now(), table.state, pending];
  // A quick second flip follows from the first, though its answer had not been seen yet.
  const sent = (async () => send((await earlier) ?? seen))();
  const settled = sent.catch(() => undefined);
  pending = settled;
  const accepted = await settled;
  if (pending === settled) pending = null;
  const pause = table.state.over ? LAST_TAP_MS : DOUBLE_TAP_MS;
  const left = tapped && accepted ? tapped + pause - Date.now() : 0;
  if (left > 0) setTimeout(release, left, control);
  else release(control);
  await sent;
}

/** @param {string} control */
function release(control) {
  inUse.delete(control);
  redraw();
}

/** @param {State} seen @param {number} seat @param {string} move @returns {Promise<State>} */
async function sendMove(seen, seat, move) {
  const { number, players, view } = /** @type {Play} */ (seen.play);
  try {
    const body = { move, seq: seen.seq, player: players[seat] };
    return await ask("/moves", body, { signal: AbortSignal.timeout(PATIENCE_MS) });
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 409)) throw error;
    const now = await ask("");
    const goesOn = now.seq > seen.seq && !now.over && now.play.number === number;
    if (goesOn && boardOf(gameOf(now.game)).stillMeant?.(move, seat, view, now.play.view)) {
      return sendMove(now, seat, move);
    }
    throw new Refusal("Another move came first, so yours was not played.", 409);
  }
}

/** @param {Play} play @returns {import("../boards/scene.js").Hand} */
export function handOf(play) {
  const seats = mySeats(play);
  return {
    seats,
    moves: (seat) => (seats.includes(seat) ? table.state.moves[play.players[seat]] : []),
    play: (seat, move, control) => act((seen) => sendMove(seen, seat, move), control),
    busy,
    position: `${table.state.seq}`,
    match: `${table.id}.${play.number}`,
  };
}
