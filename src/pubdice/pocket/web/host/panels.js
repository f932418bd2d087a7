// What the pocket adds to the page: how ready it is, and where its games are kept.

import { h, mount } from "../lib/dom.js";
import { closeSheets, notify, openSheet } from "../lib/sheets.js";
import { condition } from "./condition.js";
import { backUp, restore } from "./keeping.js";

const OFFLINE = {
  checking: "Pick a game and play at this screen.",
  loading: "Downloading, to work with no network…",
  ready: "Ready to play offline.",
  broken: "The download did not finish, so this does not work offline yet.",
  full: "This device has too little free space, so this does not work offline yet.",
  impossible:
    "This works only while you are online. To work offline it needs an https:// address, in a window that is not private.",
};
const UPDATE = {
  none: null,
  ready: "An update is ready. It starts the next time that you open pubdice.",
  broken: "An update did not download whole. This version goes on working.",
};
const STORAGE = {
  unasked: "Your games are kept on this device, and nowhere else.",
  persistent: "Your games are kept on this device, and the browser has agreed not to clear them.",
  refused:
    "Your games are kept on this device, but the browser may clear them to make room, or after a time unused. Add pubdice to the home screen, and back up now and then.",
  full: "This device’s storage is full, so moves cannot be saved. Free some space, or delete a table.",
  unavailable: "This browser lets pubdice keep nothing. A game is lost when you leave its page.",
};

const progress = () =>
  h("progress", { value: condition.progress, max: 1, "aria-label": "The download" });

const tryAgain = () => h("button.whole", { onclick: () => location.reload() }, "Try again");

const failure = () =>
  h(
    ".problem.stack",
    { role: "alert" },
    h(
      "b",
      condition.offline === "broken"
        ? "The referee could not be downloaded. Check the network, and try again."
        : "This browser could not start the referee. Try again, or use a newer browser.",
    ),
    h("small", condition.cause),
    tryAgain(),
  );

/** Under the start page's title. */
export function readiness() {
  const { offline, python, update, storage } = condition;
  if (python === "failed") return failure();
  return h(
    ".readiness",
    h(
      "p",
      { role: "status", class: { ready: offline === "ready" } },
      OFFLINE[offline],
      UPDATE[update] && [" ", UPDATE[update]],
    ),
    offline === "loading" && progress(),
    ["broken", "full"].includes(offline) && tryAgain(),
    ["full", "unavailable"].includes(storage) && h("p.problem", STORAGE[storage]),
  );
}

/** At the start page's foot. @param {() => unknown} restored */
export const keeping = (restored) =>
  condition.storage !== "unavailable" &&
  h(
    "section.slate.stack",
    h("h2", "On this device"),
    h("p", STORAGE[condition.storage]),
    h(
      ".row",
      h("button.grow", { onclick: backUp }, "Back up"),
      h("button.grow", { onclick: () => askForBackup(restored) }, "Restore"),
    ),
    h("small", "Friends’ phones, the big screen and the Odds page need pubdice on a computer."),
  );

/** @param {() => unknown} done */
function askForBackup(done) {
  const onsubmit = async (/** @type {any} */ event) => {
    const { restored, known, damaged } = await restore(event.target.elements.backup.files[0]);
    closeSheets();
    notify(`Tables restored: ${restored}. Already here: ${known}.`);
    if (damaged) notify(`Damaged in the file, and left out: ${damaged}.`, true);
    done();
  };
  openSheet("Restore a backup", () =>
    h(
      "form.stack",
      { onsubmit },
      h("p", "Its tables are added to this device. Nothing that is here is lost."),
      h("label.stack", "The backup", h("input", { type: "file", name: "backup", required: true })),
      h("button.primary", "Restore"),
    ),
  );
}

export const warnIfNothingIsKept = () =>
  condition.storage === "unavailable" && notify(STORAGE.unavailable, true);

/** Over any screen or sheet, while something waits for Python. @param {() => boolean} atTable */
export function showWaiting(atTable) {
  const banner = document.createElement("div");
  Object.assign(banner, { className: "waiting-banner", popover: "manual" });
  document.body.append(banner);
  mount(banner, () => {
    const failed = condition.python === "failed" && atTable();
    banner.togglePopover(failed || condition.waiting > 0);
    if (failed) return failure();
    const loading = condition.offline === "loading";
    return h(
      ".paper",
      { role: "status" },
      condition.waiting > 0 && (loading ? OFFLINE.loading : "The referee is on the way…"),
      loading && progress(),
    );
  });
}
