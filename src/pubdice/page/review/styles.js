// Fetches the styles that reviews, hints and puzzles share.

import { withStyles } from "../lib/lazy.js";

/** @template T @param {Promise<T>} module */
export const withReviewStyles = (module) =>
  withStyles(module, new URL("review.css", import.meta.url));
