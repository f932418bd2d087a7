// Starts the page: a table if the address names one, or else the start page.

import { addressed, reloadOnceReachable, request } from "./host/index.js";
import { h, mount } from "./lib/dom.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));

// A page that the Back button brings out of storage would show what is no longer so.
addEventListener("pageshow", (event) => event.persisted && location.reload());

try {
  const [{ games }, { open }] = await Promise.all([
    request("games"),
    addressed() ? import("./table/page.js") : import("./start/page.js"),
  ]);
  mount(page, await open(games));
} catch (error) {
  console.error(error);
  mount(page, () => h("main.alone.paper", h("h1", "The server is not answering. Trying again…")));
  reloadOnceReachable();
}
