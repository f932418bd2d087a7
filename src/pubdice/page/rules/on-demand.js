// Opens the rules sheet, which is fetched when first opened.

import { lazy, withStyles } from "../lib/lazy.js";

const sheet = () => withStyles(import("./sheet.js"), new URL("./print.css", import.meta.url));

export const showRules = lazy(sheet, "showRules");
