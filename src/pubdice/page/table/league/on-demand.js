// What a league adds to a table is fetched only by a table that is one.

import { redraw } from "../../lib/dom.js";
import { fetched, lazy, withStyles } from "../../lib/lazy.js";
import { onState, table } from "../session.js";

/** @type {typeof import("./at-table.js") | undefined} */
let parts;
/** @type {Promise<void> | undefined} */
let coming;

export const leagueParts = () => (table.state.league ? parts : undefined);

export const editLeague = lazy(() => import("./terms.js"), "editLeague");
export const deleteLeague = lazy(() => import("../../league/deleting.js"), "deleteLeague");

async function fetchParts() {
  const styles = new URL("../../league/league.css", import.meta.url);
  parts = await fetched(withStyles(import("./at-table.js"), styles));
  parts.begin();
  redraw();
}

/** Call once the first state has come. Resolves when the table can be drawn. */
export function followLeague() {
  const follow = () => (coming ??= table.state.league ? fetchParts() : undefined);
  onState(follow);
  return follow();
}
