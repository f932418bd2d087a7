// The page's side of the service worker: the first download, and updates.

import { condition, note } from "./condition.js";

const TAKE_OVER_MS = 3000;

/** @param {ServiceWorker} worker @returns {Promise<boolean>} Whether all its files came. */
const installed = (worker) =>
  new Promise((resolve) => {
    const look = () => worker.state !== "installing" && resolve(worker.state !== "redundant");
    worker.addEventListener("statechange", look);
    look();
  });

/** @param {number} ms */
const controllerChange = (ms) =>
  new Promise((resolve) => {
    navigator.serviceWorker.addEventListener("controllerchange", resolve);
    setTimeout(resolve, ms);
  });

/**
 * Resolves when Python may be started: at once, or on a first visit after the download, so that
 * nothing is fetched twice. Without a service worker the page still plays, while it is online.
 * @param {URL} root
 */
export async function prepareOffline(root) {
  try {
    const workers = navigator.serviceWorker;
    const registration = await registered(root);
    workers.onmessage = ({ data, source }) => {
      if (!registration.active || source === registration.active) note(data);
    };
    if (workers.controller) {
      // The old version's files are about to go.
      workers.addEventListener("controllerchange", () => location.reload());
      if (registration.waiting && (await takesOver(registration.waiting))) {
        await controllerChange(TAKE_OVER_MS);
      }
    } else if (!registration.active && !(await firstDownload(registration))) return;
    (await workers.ready).active?.postMessage("check");
    watchForUpdates(registration);
  } catch (error) {
    console.warn(error);
    note({
      offline:
        window.isSecureContext && error instanceof TypeError && navigator.serviceWorker
          ? "broken"
          : "impossible",
    });
  }
}

/** Looking it up never waits for a poor network, as registering may. @param {URL} root */
async function registered(root) {
  const known = await navigator.serviceWorker.getRegistration(root);
  if (known?.active && known.scope === root.href) return known;
  return navigator.serviceWorker.register(new URL("service-worker.js", root));
}

/** @param {ServiceWorkerRegistration} registration */
async function firstDownload({ installing }) {
  note({ offline: "loading" });
  const controlled = new Promise((resolve) =>
    navigator.serviceWorker.addEventListener("controllerchange", resolve),
  );
  if (installing && !(await installed(installing))) {
    if (condition.offline !== "full") note({ offline: "broken" });
    return false;
  }
  await Promise.race([controlled, controllerChange(TAKE_OVER_MS)]);
  return true;
}

/** Ask an update to start now, which it does unless another tab is open. @param {ServiceWorker} update */
function takesOver(update) {
  const { port1, port2 } = new MessageChannel();
  update.postMessage("take over", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, TAKE_OVER_MS, false);
  });
}

/** @param {ServiceWorkerRegistration} registration */
function watchForUpdates(registration) {
  const follow = async () => {
    const update = registration.installing ?? registration.waiting;
    if (update) note({ update: (await installed(update)) ? "ready" : "broken" });
  };
  const look = () => document.hidden || registration.update().catch(() => {});
  registration.onupdatefound = follow;
  follow();
  look();
  // An app on the home screen may stay open for weeks.
  document.addEventListener("visibilitychange", look);
}
