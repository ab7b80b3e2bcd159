/** @import { Child } from "./dom.js" */

import { element } from "./dom.js";

/**
 * @param {string} id
 * @param {string} title
 * @param {Child[]} contents
 */
export function panel(id, title, ...contents) {
  const attributes = { id, class: "fu-panel fk-panel", "aria-label": title };
  return element("section", attributes, element("h2", {}, title), ...contents);
}

/** @param {Child[]} words */
export function note(...words) {
  return element("p", { class: "fk-note" }, ...words);
}

/** @param {string} text */
export function nothingYet(text) {
  return element("p", { class: "fk-empty" }, text);
}

/** @param {unknown[]} facts those that are false or 0 are left out */
export function dotted(...facts) {
  return facts.filter(Boolean).join(" · ");
}
