// Adds a backup's progress to this device's, so that each game is counted once.

import { countedAs, partsOf } from "./same-game.js";
import { isFromLater, kept, only, sound, update } from "./store.js";
import { markUncounted, uncounted } from "./uncounted.js";

/** @import { Counted, Kept } from "./store.js" */
/**
 * Where each of a backup's tables now is, by its id there.
 * @typedef {Record<string, { id: string, was: "new" | "grown" | "known" }>} Places
 */

/** @param {unknown} backedUp @param {Places} places */
export function restoreProgress(backedUp, places) {
  if (isFromLater() || isFromLater(backedUp)) return;
  const added = sound(backedUp);
  update((progress) => {
    for (const [savedKey, game] of Object.entries(added.games)) {
      const { table, number } = partsOf(savedKey);
      const place = savedKey.includes("~") ? undefined : places[table];
      const key = addGame(progress, place ? `${place.id}/${number}` : savedKey, game, place?.was);
      if (!key) continue;
      for (const [at, mistake] of Object.entries(added.mistakes)) {
        if (mistake.game !== savedKey) continue;
        const here = key + at.slice(savedKey.length);
        if (!(progress.mistakes[here]?.changed >= mistake.changed))
          progress.mistakes[here] = { ...mistake, game: key };
      }
    }
  });
}

/**
 * @param {Kept} progress @param {string} key @param {Counted} game
 * @param {Places[string]["was"]} [was] Of its table, if the backup has that.
 * @returns {string | null} Its key here, unless this device has a later form of it.
 */
function addGame(progress, key, game, was) {
  const { games } = progress;
  const twin = countedAs(games, key, game);
  if (twin) {
    // A name that was erased here comes back, though others in its game were kept.
    if (game.tallies.length > games[twin].tallies.length) games[twin].tallies = game.tallies;
    return twin;
  }
  const here = Object.hasOwn(games, key) ? games[key] : null;
  if (here && (here.when === game.when || was === "known" || was === "grown")) {
    // One game, whose end was undone or corrected on one of the devices.
    if (here.changed === game.changed) {
      here.tallies = [...new Map([...game.tallies, ...here.tallies])];
      return key;
    }
    if (here.changed > game.changed) return null;
    progress.mistakes = only(progress.mistakes, (mistake) => mistake.game !== key);
  } else if (here) {
    // Two games with one key. The one whose table has been deleted makes way.
    if (was) move(progress, key, apart(key, here));
    else return key.includes("~") ? null : addGame(progress, apart(key, game), game);
  }
  games[key] = game;
  return key;
}

/** @param {string} key @param {Counted} game */
const apart = (key, { when }) => key.replace("/", `~${when}/`);

/** @param {Kept} progress @param {string} from @param {string} to */
function move({ games, mistakes }, from, to) {
  games[to] = games[from];
  for (const [at, mistake] of Object.entries(mistakes)) {
    if (mistake.game !== from) continue;
    mistakes[to + at.slice(from.length)] = { ...mistake, game: to };
    delete mistakes[at];
  }
}

/** Take on the games that the backup's device had yet to count. @param {unknown} backedUp @param {Places} places */
export function restoreUncounted(backedUp, places) {
  const [counted, due] = [kept().games, uncounted()];
  for (const game of Array.isArray(backedUp) ? [...backedUp].reverse() : []) {
    const { table: savedId, number, seats, stamp } = game ?? {};
    if (!Object.hasOwn(places, savedId) || !Array.isArray(seats) || !Number.isInteger(number))
      continue;
    const { id: table, was } = places[savedId];
    const isInHand =
      Object.hasOwn(counted, `${table}/${number}`) ||
      due.some((other) => other.table === table && other.number === number);
    if (was !== "known" || !isInHand) markUncounted({ table, number, seats, stamp });
  }
}
