// Opens a table's sheets. Each is fetched when first opened, which keeps the first load small.

import { lazy } from "../../lib/lazy.js";
import { withReviewStyles } from "../../review/styles.js";

export const addPlayer = lazy(() => import("./people.js"), "addPlayer");
export const chooseGame = lazy(() => import("./next-game.js"), "chooseGame");
export const rematch = lazy(() => import("./next-game.js"), "rematch");
export const showCorrections = lazy(() => import("./corrections.js"), "showCorrections");
export const showEvening = lazy(() => import("./evening.js"), "showEvening");
export const showHint = lazy(() => withReviewStyles(import("./hint.js")), "showHint");
export const showKeys = lazy(() => import("./keys.js"), "showKeys");
export const showMenu = lazy(() => import("./menu.js"), "showMenu");
export const showPeople = lazy(() => import("./people.js"), "showPeople");
export const showPerson = lazy(() => import("./person.js"), "showPerson");
export const showReview = lazy(
  () => withReviewStyles(import("../../review/sheet.js")),
  "showReview",
);
