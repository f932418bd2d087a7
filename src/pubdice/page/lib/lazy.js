// Fetching a part of the page when it is first needed.

import { reloadOnceReachable } from "../host/index.js";
import { redraw } from "./dom.js";
import { tr } from "./messages.js";
import { Refusal } from "./refusal.js";

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/** Resolves once the styles apply. @param {URL} url */
export function addStylesheet({ href }) {
  const add = () =>
    new Promise((onload, onerror) => {
      const link = document.createElement("link");
      document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
    });
  const added = stylesheets.get(href) ?? add();
  stylesheets.set(href, added);
  return added;
}

/** A module, once its styles apply too. @template T @param {Promise<T>} module @param {URL[]} urls */
export const withStyles = async (module, ...urls) =>
  (await Promise.all([module, ...urls.map(addStylesheet)]))[0];

/**
 * A browser never fetches again a module that failed to come, so only a reload mends that.
 * @template T
 * @param {Promise<T>} part
 */
export const fetched = (part) =>
  part.catch((error) => {
    console.error(error);
    reloadOnceReachable();
    throw new Refusal(
      tr("A part of the page could not be fetched. It will reload when it can."),
      0,
    );
  });

/**
 * A module that is fetched when first asked for. The page is drawn again once it has come.
 * @template Module
 * @param {() => Promise<Module>} load
 * @returns {() => Module | undefined}
 */
export function onceFetched(load) {
  /** @type {Module | undefined} */
  let module;
  let isWanted = false;
  return () => {
    if (!isWanted)
      fetched(load()).then((found) => {
        module = found;
        redraw();
      });
    isWanted = true;
    return module;
  };
}

/**
 * Stand in for a function of a module that is fetched at the first call.
 * @template {Record<Name, (...args: any[]) => unknown>} Module
 * @template {string} Name
 * @param {() => Promise<Module>} load
 * @param {Name} name
 * @returns {(...args: Parameters<Module[Name]>) => Promise<unknown>}
 */
export function lazy(load, name) {
  let loading = false;
  return async (...args) => {
    // A second tap while the module is on its way must not open a second sheet.
    if (loading) return;
    loading = true;
    const module = await fetched(load()).finally(() => (loading = false));
    return module[name](...args);
  };
}
