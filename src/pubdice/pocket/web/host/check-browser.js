// Tells a browser that cannot run the pocket why not. It is no module, so that any can run it.

(() => {
  const needs = {
    WebAssembly: typeof WebAssembly === "object",
    "Web Workers": typeof Worker === "function",
    BroadcastChannel: typeof BroadcastChannel === "function",
    Popover: "togglePopover" in HTMLElement.prototype,
  };
  const lacking = Object.entries(needs).filter((need) => !need[1]);
  const isFile = location.protocol === "file:";
  if (!lacking.length && !isFile) return;
  const names = lacking.map((need) => need[0]).join(", ");
  const main = document.createElement("main");
  main.className = "alone paper stack";
  main.appendChild(document.createElement("h1")).textContent = "pubdice cannot run here";
  main.appendChild(document.createElement("p")).textContent = isFile
    ? "A browser does not run it from a file. Put its folder on a web host, and open it from there."
    : `This browser lacks what it needs: ${names}. Update the browser, or try another. On an iPhone, Lockdown Mode must be off for this site.`;
  document.body.textContent = "";
  document.body.appendChild(main);
})();
