// What the values in a hint or a review measure, and how sure they are.

import { h } from "../lib/dom.js";
import { percent, plain } from "../lib/words.js";

/**
 * @typedef {{ text: string, measure: string, exact: boolean, method?: string,
 *   margin_of_error?: number }} Answer What hints and reviews have in common.
 */

/** @param {Answer} answer */
export const measureOf = ({ measure }) =>
  measure === "win"
    ? { title: "Chance to win", show: percent }
    : { title: `Expected ${measure}`, show: plain };

/** An estimate says that it is one. @param {Answer} answer */
export const caveat = (answer) =>
  !answer.exact &&
  h(
    "small",
    `This is an estimate, good to about ${measureOf(answer).show(answer.margin_of_error ?? 0)}. Method: ${answer.method}.`,
  );
