// Showing names, and hiding them for when the teacher's view is on the projector.

import { element } from "../ui/dom.js";
import { locale, phrase } from "../ui/phrases.js";

/** In the address, since a reload in front of the class must not bring the names back. */
const HIDDEN = "#names-hidden";

export function areNamesHidden() {
  return location.hash === HIDDEN;
}

/** @param {boolean} isHidden */
export function hideNames(isHidden) {
  history.replaceState(null, "", location.pathname + location.search + (isHidden ? HIDDEN : ""));
}

/**
 * The pupils in the order shown. Hidden names are numbered in an order that gives nothing away.
 * @template {{ name: string, alias: string }} Pupil
 * @param {Pupil[]} pupils
 */
export function inOrder(pupils) {
  const key = areNamesHidden() ? "alias" : "name";
  const { compare } = new Intl.Collator(locale(), { numeric: true });
  const sorted = [...pupils].sort((a, b) => compare(a[key], b[key]));
  if (!areNamesHidden()) return sorted;
  return sorted.map((pupil, n) => ({
    ...pupil,
    name: phrase("Pupil {number}", { number: n + 1 }),
  }));
}

/**
 * A sentence whose `{name}` is someone's own text, which runs its own way and is not translated.
 * @param {string} sentence
 * @param {string} name
 */
export function withName(sentence, name) {
  const [before, after] = sentence.split("{name}");
  return [before, element("bdi", { translate: "no" }, name), after];
}
