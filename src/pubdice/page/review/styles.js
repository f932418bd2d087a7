// Fetches the styles that reviews, hints and puzzles share.

import { addStylesheet } from "../lib/lazy.js";

/** A module, once the styles apply too. @template T @param {Promise<T>} module */
export async function withReviewStyles(module) {
  const styles = addStylesheet(new URL("review.css", import.meta.url));
  return (await Promise.all([module, styles]))[0];
}
