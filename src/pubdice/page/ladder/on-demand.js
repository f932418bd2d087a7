// The builder of strategies is fetched when it is first opened.

import { lazy, withStyles } from "../lib/lazy.js";

const builder = () => withStyles(import("./builder.js"), new URL("./builder.css", import.meta.url));

export const buildStrategy = lazy(builder, "buildStrategy");
