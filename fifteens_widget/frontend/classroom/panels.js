/** @import { Child } from "../ui/dom.js" */

import { element } from "../ui/dom.js";

/**
 * A sentence whose `{name}` is someone's own text, which runs its own way and is not translated.
 * @param {string} sentence
 * @param {string} name
 */
export function withName(sentence, name) {
  const [before, after] = sentence.split("{name}");
  return [before, element("bdi", { translate: "no" }, name), after];
}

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

/** @param {{ question: string, answer: string }} slip */
export function example({ question, answer }) {
  return element(
    "p",
    { class: "fk-example" },
    element("bdi", {}, question),
    " ",
    element("b", {}, "✗\u00a0", element("bdi", {}, answer)),
  );
}
