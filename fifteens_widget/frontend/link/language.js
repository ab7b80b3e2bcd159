/** @import { Link } from "./link.js" */
/** @import { Catalogue, Envelope } from "./shapes.d.ts" */
/** @import { Line } from "./types.d.ts" */

import { choices } from "../ui/choices.js";
import { addressIn, nearestLanguage } from "../ui/language-menu.js";
import { languageAttributes, languages, phrase, useCatalogue } from "../ui/phrases.js";

/**
 * Keep a session in its reader's language, which only the browser may know. The session stays as
 * it is, so nothing is lost: `redraw` makes its view afresh.
 * @param {Link} link
 * @param {() => void} redraw
 * @param {() => void} onLacking called if the static app cannot fetch the language
 * @param {AbortSignal} signal
 * @returns {(tag: string) => void} the way to change it
 */
export function followLanguage(link, redraw, onLacking, signal) {
  /** @type {Line<Envelope, { do: "language", tag: string }>} */
  const line = link.line();
  const change = async (/** @type {string} */ tag, isForPage = line.snapshot.page.is_whole) => {
    /** @type {Catalogue} */
    const answer = await line.ask({ do: "language", tag });
    if (!signal.aborted && answer.tag !== tag) onLacking();
    if (signal.aborted || answer.tag === languageAttributes().lang) return;
    // The static app's Python knows only the languages that it has fetched.
    const catalogue = { ...answer, languages: languages() };
    useCatalogue(catalogue);
    redraw();
    if (!isForPage) return;
    if (line.snapshot.page.lang.asked) history.replaceState(history.state, "", addressIn(tag));
    Object.assign(document.documentElement, languageAttributes());
    const page = document.querySelector("h1:not(.ft-heading)")?.textContent;
    document.title = page ? phrase("{page} · Fifteens", { page }) : phrase("Fifteens");
    dispatchEvent(new CustomEvent("fifteens-language", { detail: catalogue }));
  };
  let wanted = languageAttributes().lang;
  const follow = () => {
    const { asked, own, group } = line.snapshot.page.lang;
    const tag = nearestLanguage([asked, choices().lang, own, group, ...navigator.languages]);
    if (tag !== wanted && tag !== languageAttributes().lang) change(tag);
    wanted = tag;
  };
  // A served notebook has a menu of its own, for all its screens at once.
  const obey = (/** @type {Event} */ event) => {
    event.preventDefault();
    change(/** @type {CustomEvent<string>} */ (event).detail, true);
  };
  addEventListener("fifteens-page-language", obey, { signal });
  line.onChange(follow, signal);
  follow();
  return change;
}
