// A class ladder is fetched only by a table that has one on show, or that opens one.

import { lazy, onceFetched, withStyles } from "../../lib/lazy.js";
import { table } from "../session.js";

const parts = onceFetched(() =>
  withStyles(
    import("./at-table.js"),
    new URL("../../league/league.css", import.meta.url),
    new URL("./ladder.css", import.meta.url),
  ),
);

export const ladderIsShown = () => Boolean(table.state.ladder?.shown);
export const ladderParts = () => (ladderIsShown() ? parts() : undefined);
export const manageLadder = lazy(() => import("./managing.js"), "manageLadder");
