// The buttons and the slider that step through a run of positions.

import { h } from "../lib/dom.js";
import { input } from "../lib/fields.js";
import { iconButton } from "../lib/icons.js";

/** @param {number} at @param {number} length @param {(at: number) => void} go */
export function stepper(at, length, go, told = "The start") {
  /** @param {import("../lib/icons.js").IconName} name @param {string} label @param {number} to */
  const step = (name, label, to) =>
    iconButton(name, label, () => go(to), { "aria-disabled": to === at || to < 0 || to > length });
  return h(
    ".stepper",
    step("first", "To the start", 0),
    step("back", "One move back", at - 1),
    h(
      "label.grow",
      h("small", `Move ${at} of ${length}`),
      input(at, (typed) => go(Number(typed)), {
        type: "range",
        min: 0,
        max: length,
        "aria-valuetext": told,
      }),
    ),
    step("forward", "One move on", at + 1),
    step("last", "To the end", length),
  );
}
