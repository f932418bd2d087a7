// A part of a sheet that waits for the host's answer.

import { h, redraw } from "./dom.js";
import { Refusal } from "./refusal.js";

/** @import { Child } from "./dom.js" */

const ASK_AGAIN_MS = 1000;

/**
 * A part of a sheet that needs an answer from the server. While that is still being solved, it asks
 * again, for as long as the part is being drawn.
 * @template T
 * @param {() => Promise<any>} fetch
 * @param {(answer: T) => Child} draw
 * @returns {() => Child}
 */
export function loading(fetch, draw) {
  const waiting = () => h("p.soft", "One moment…");
  /** @type {() => Child} */
  let content = waiting;
  let wanted = true;
  async function load() {
    try {
      const answer = await fetch();
      content = () => (answer.waiting ? h("p.soft", answer.text) : draw(answer));
      wanted = false;
      redraw();
      if (answer.waiting && wanted) setTimeout(load, ASK_AGAIN_MS);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const again = () => {
        content = waiting;
        return load();
      };
      content = () =>
        h(".note.row", h("p.grow", error.message), h("button", { onclick: again }, "Try again"));
      redraw();
    }
  }
  load();
  return () => {
    wanted = true;
    return content();
  };
}
