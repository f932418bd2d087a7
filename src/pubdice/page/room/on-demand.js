// What runs a game whose throws are shared is fetched only by a table that has one.

import { lazy, onceFetched, withStyles } from "../lib/lazy.js";

export const roomDock = onceFetched(() => import("./dock.js"));

const pictureModule = () =>
  withStyles(import("./class-picture.js"), new URL("./class-picture.css", import.meta.url));

export const classPicture = onceFetched(pictureModule);
export const showClassPicture = lazy(pictureModule, "showClassPicture");
