import { element } from "../ui/dom.js";
import { star } from "./emblems.js";

export const LEVELS = [1, 2, 3];

/**
 * A button that sends `{ do, id }` to Python.
 * @param {string} action
 * @param {string | number | null} id
 * @param {Record<string, unknown>} attributes
 * @param {import("../ui/dom.js").Child[]} children
 */
export function command(action, id, attributes, ...children) {
  const sent = JSON.stringify({ do: action, id });
  const identity = { type: "button", "data-key": `${action} ${id}`, "data-command": sent };
  return element("button", { ...identity, ...attributes }, ...children);
}

/** @param {number} won */
export function stars(won) {
  const name = `${won} of ${LEVELS.length} stars`;
  const row = LEVELS.map((level) => star(level <= won));
  return element("span", { class: "site-stars", role: "img", "aria-label": name }, ...row);
}

/** @param {string} text */
export function heading(text) {
  return element("h1", { tabindex: -1, "data-key": text }, text);
}
