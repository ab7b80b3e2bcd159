// Small things that several dialogs show.

/** @import { App } from "../app.js" */
/** @import { GradeTile } from "../types.d.ts" */
/** @import { Keeper } from "./keeper.js" */

import { element } from "../../ui/dom.js";
import { notice } from "../../ui/notices.js";
import { locale, phrase } from "../../ui/phrases.js";

export function notKeeping() {
  return phrase(
    "Nothing is being kept: this browser’s storage is blocked or full. You can still play.",
  );
}

/** @param {Keeper} keeper */
export function storageWarning({ store }) {
  return !store.isKeeping && notice("warn", notKeeping());
}

/**
 * A game's name. A built-in one is stored by its id, and a teacher's title is never translated.
 * @param {Keeper} keeper
 * @param {string} rules
 * @param {string} ownTitle
 */
export function titleOf(keeper, rules, ownTitle) {
  const title = keeper.keeping.titles[rules];
  return element("strong", { translate: !title && "no" }, title ?? ownTitle);
}

/** @param {[label: string, value: string | number][]} list */
export function figures(list) {
  const figure = (/** @type {(typeof list)[number]} */ [label, value]) =>
    element(
      "div",
      { class: "fu-panel" },
      element("dt", {}, label),
      element("dd", {}, value.toLocaleString(locale())),
    );
  return element("dl", { class: "ft-figures" }, ...list.map(figure));
}

/** @param {[kind: string, label: string][]} list */
export function legend(list) {
  const item = (/** @type {(typeof list)[number]} */ [kind, label]) =>
    element("span", {}, element("i", { "data-mark": kind }), label);
  return element("div", { class: "ft-legend", "aria-hidden": true }, ...list.map(item));
}

/**
 * @param {App} app
 * @returns {Promise<GradeTile[]>}
 */
export async function gradesOf(app) {
  return (await app.link.ask({ do: "grades" })).grades;
}
