import { shown } from "./phrases.js";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Make an element. Strings become text, never markup. An attribute named `on…` is a listener.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      made.addEventListener(name.slice("on".length), /** @type {EventListener} */ (value));
    } else {
      setAttribute(made, name, value);
    }
  }
  fill(made, ...children);
  return made;
}

/**
 * Replace an element's children, leaving out the ones that are false or missing.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const present = children.filter((child) => child !== false && child != null);
  const isData = parent.localName === "textarea";
  parent.replaceChildren(
    ...present.map((child) => (typeof child === "string" && !isData ? shown(child) : child)),
  );
}

/**
 * Set an attribute, or remove it for false, null and undefined.
 * @param {Element} target
 * @param {string} name
 * @param {unknown} value
 */
export function setAttribute(target, name, value) {
  if (value === false || value == null) {
    target.removeAttribute(name);
    return;
  }
  const text = value === true && !name.startsWith("aria-") ? "" : String(value);
  if (target.getAttribute(name) !== text) target.setAttribute(name, text);
}
