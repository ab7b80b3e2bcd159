import { element } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { plural } from "../ui/phrases.js";

export const LEVELS = /** @type {const} */ ([1, 2, 3]);

export function star(isWon = true) {
  return element("span", { class: "fp-star", "data-won": isWon }, icon("star"));
}

/**
 * A skill's three.
 * @param {number} won
 */
export function stars(won) {
  const name = plural("{won} of {count} star", "{won} of {count} stars", LEVELS.length, { won });
  const row = LEVELS.map((level) => star(level <= won));
  return element("span", { class: "fp-stars", role: "img", "aria-label": name }, ...row);
}

/** @param {number} won */
export function tally(won) {
  const name = plural("{count} star", "{count} stars", won);
  return element("span", { class: "fp-tally", role: "img", "aria-label": name }, star(), `${won}`);
}
