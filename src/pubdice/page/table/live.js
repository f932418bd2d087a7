// The game in hand, as a scene for its board.

import { sceneOf } from "../boards/scene.js";
import { handOf } from "./hand.js";
import { gameOf, personOf, table } from "./session.js";

/** @import { Play } from "../lib/types.js" */

/** @param {Play} play */
function clockOf({ clock }) {
  if (!clock || table.state.over) return null;
  const { seconds, deadline } = clock;
  const left = deadline === null ? seconds : (deadline - table.skew - Date.now()) / 1000;
  return { seconds, left: Math.max(0, Math.min(seconds, left)), running: deadline !== null };
}

/** @param {Play} play @returns {import("../boards/scene.js").Scene} */
export function liveScene(play) {
  const { state, me } = table;
  const frame = { ...state, ...play, step: play.steps.at(-1) ?? null };
  const scene = sceneOf(
    gameOf(state.game),
    play.players,
    frame,
    state.over || state.settings.totals,
  );
  const seats = scene.seats.map((seat) => {
    const id = play.seats[seat.at];
    const person = personOf(id);
    const left = id !== null && !person;
    return {
      ...seat,
      bot: seat.at >= scene.game.house_seats && (left || Boolean(person?.bot)),
      away: state.away.includes(id ?? -1),
      you: id === me?.id,
    };
  });
  return {
    ...scene,
    seats,
    markLocked: state.settings.mark_locked,
    clock: clockOf(play),
    hand: handOf(play),
  };
}
