// Small things that several sheets show.

/** @import { Keeper } from "./keeper.js" */

import { element } from "../../ui/dom.js";

export const NOT_KEEPING =
  "Nothing is being kept: this browser’s storage is blocked or full. You can still play.";

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en-GB")} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * @param {"good" | "warn" | "bad"} tone
 * @param {string} text
 */
export function banner(tone, text) {
  return element("div", { class: "ft-banner", role: "alert", "data-tone": tone }, text);
}

/** @param {Keeper} keeper */
export function storageWarning({ store }) {
  return !store.isKeeping && banner("warn", NOT_KEEPING);
}

/** @param {[label: string, value: string | number][]} list */
export function figures(list) {
  const figure = (/** @type {(typeof list)[number]} */ [label, value]) =>
    element("div", {}, element("dt", {}, label), element("dd", {}, value.toLocaleString("en-GB")));
  return element("dl", { class: "ft-figures" }, ...list.map(figure));
}

/** @param {[kind: string, label: string][]} list */
export function legend(list) {
  const item = (/** @type {(typeof list)[number]} */ [kind, label]) =>
    element("span", {}, element("i", { "data-mark": kind }), label);
  return element("div", { class: "ft-legend", "aria-hidden": true }, ...list.map(item));
}
