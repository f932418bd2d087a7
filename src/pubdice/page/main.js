import { request } from "./lib/api.js";
import { h, mount } from "./lib/dom.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const atTable = location.pathname.startsWith("/t/");

// A page that the Back button brings out of storage would show what is no longer so.
addEventListener("pageshow", (event) => event.persisted && location.reload());

try {
  const [{ games }, { open }] = await Promise.all([
    request("/api/games"),
    atTable ? import("./table/page.js") : import("./start/page.js"),
  ]);
  mount(page, await open(games));
} catch (error) {
  console.error(error);
  mount(page, () => h("main.alone.paper", h("h1", "The server is not answering. Trying again…")));
  // Reloading while it is down would leave the browser's own error page, which never retries.
  setInterval(() => fetch("/healthz").then((answer) => answer.ok && location.reload()), 3000);
}
