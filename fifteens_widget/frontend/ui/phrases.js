// The view's own words. Call these when drawing, never as a module loads: the catalogue comes later.

import { keptWhole, sumsInOrder } from "./direction.js";

/**
 * @typedef {object} Catalogue
 * @property {string} tag
 * @property {"ltr" | "rtl"} direction
 * @property {string[]} languages
 * @property {number[]} plurals
 * @property {Record<string, string[]>} messages
 */

/** @typedef {Record<string, string | number>} Values */

/** @type {Catalogue} */
let catalogue = { tag: "en", direction: "ltr", languages: [], plurals: [], messages: {} };

/** @param {Catalogue} chosen */
export function useCatalogue(chosen) {
  catalogue = chosen;
}

/** The attributes that tell a browser what language an element is in. */
export function languageAttributes() {
  return { lang: catalogue.tag, dir: catalogue.direction };
}

/** The tags of all that there are. */
export function languages() {
  return catalogue.languages;
}

/** For `Intl`: the page's language, always with the digits 0 to 9. */
export function locale() {
  return `${catalogue.tag === "en" ? "en-GB" : catalogue.tag}-u-nu-latn`;
}

/** What stands in the corner of the ace and the court cards. */
export function cardLetters() {
  return {
    A: phraseFor("card letter", "A"),
    J: phraseFor("card letter", "J"),
    Q: phraseFor("card letter", "Q"),
    K: phraseFor("card letter", "K"),
  };
}

/**
 * A whole sentence or label, with named placeholders.
 * @param {string} message
 * @param {Values} [values]
 */
export function phrase(message, values) {
  return filled(catalogue.messages[message]?.[0] ?? message, values);
}

/**
 * For words that mean more than one thing. The translator sees `context`.
 * @param {string} context
 * @param {string} message
 * @param {Values} [values]
 */
export function phraseFor(context, message, values) {
  return filled(catalogue.messages[`${context}\u0004${message}`]?.[0] ?? message, values);
}

/**
 * The form that suits `count`, which also fills the placeholder of that name.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Values} [values]
 */
export function plural(one, many, count, values) {
  const form = catalogue.plurals[count < 200 ? count : 100 + (count % 100)];
  const message = catalogue.messages[one]?.[form] ?? (count === 1 ? one : many);
  return filled(message, { count: count.toLocaleString(locale()), ...values });
}

/**
 * @param {string} message
 * @param {Values} [values]
 */
function filled(message, values = {}) {
  const fill = (/** @type {string} */ whole, /** @type {string} */ name) =>
    name in values ? keptWhole(String(values[name]), catalogue.direction) : whole;
  return shown(message.replace(/\{(\w+)\}/g, fill));
}

/**
 * Text as it is to be laid out in the page's direction.
 * @param {string} text
 */
export function shown(text) {
  return catalogue.direction === "rtl" ? sumsInOrder(text) : text;
}
