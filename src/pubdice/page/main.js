// Starts the page: a table if the address names one, or else the start page.

import { addressed, links, pocket, reloadOnceReachable, request, start } from "./host/index.js";
import { h, mount } from "./lib/dom.js";
import { Refusal } from "./lib/refusal.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));

// A page that the Back button brings out of storage would show what is no longer so.
addEventListener("pageshow", (event) => event.persisted && location.reload());

/** @param {unknown} error */
const trouble = (error) =>
  pocket
    ? h(
        "main.alone.paper.stack",
        h("h1", "This could not be opened"),
        h("p", error instanceof Refusal ? error.message : "A part of the page is missing."),
        h("a.button.primary", { href: links.start }, "Start page"),
      )
    : h("main.alone.paper", h("h1", "The server is not answering. Trying again…"));

await start(async () => {
  mount(page, () => null);
  try {
    const [{ games }, { open }] = await Promise.all([
      request("games"),
      addressed() ? import("./table/page.js") : import("./start/page.js"),
    ]);
    mount(page, await open(games));
  } catch (error) {
    console.error(error);
    mount(page, () => trouble(error));
    reloadOnceReachable();
  }
});
