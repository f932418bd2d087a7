// Opens the rules sheet, which is fetched when first opened.

import { addStylesheet, lazy } from "../lib/lazy.js";

async function sheet() {
  const styles = addStylesheet(new URL("./print.css", import.meta.url));
  return (await Promise.all([import("./sheet.js"), styles]))[0];
}

export const showRules = lazy(sheet, "showRules");
