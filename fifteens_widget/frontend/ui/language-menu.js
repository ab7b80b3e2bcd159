/** @import { Dialog } from "./dialog.js" */

import { button } from "./buttons.js";
import { choose } from "./choices.js";
import { element } from "./dom.js";
import { languageAttributes, languages, phrase } from "./phrases.js";

const ASKED = "fifteens-language-menu";

/**
 * Opens the menu of whichever frame it is in. With one language there is nothing to choose.
 * @param {"icon" | "row"} [kind]
 */
export function languageButton(kind = "icon") {
  const ask = () => made.dispatchEvent(new Event(ASKED, { bubbles: true }));
  const attributes = { class: "fu-language", "aria-haspopup": "dialog" };
  const made = button(phrase("Language"), ask, { icon: "globe", kind, attributes });
  return languages().length > 1 ? made : null;
}

/**
 * @param {{ root: HTMLElement, dialog: Dialog }} frame
 * @param {(tag: string) => void} change
 */
export function offerLanguages({ root, dialog }, change) {
  const row = (/** @type {string} */ tag) => {
    const isCurrent = tag === languageAttributes().lang;
    const pick = () => {
      dialog.close();
      choose({ lang: tag });
      if (!isCurrent) change(tag);
    };
    const attributes = {
      lang: tag,
      translate: "no",
      "aria-current": isCurrent,
      "data-first": isCurrent,
    };
    return button(nameOf(tag), pick, { icon: isCurrent ? "tick" : undefined, attributes });
  };
  root.addEventListener(ASKED, (event) => {
    event.stopPropagation();
    dialog.open(phrase("Language"), [
      element("div", { class: "fu-languages" }, ...languages().map(row)),
      element("p", {}, phrase("The text is model-translated and not reviewed by native speakers.")),
    ]);
  });
}

/**
 * The first of these tags that we have, as `text.language` chooses it.
 * @param {(string | null | undefined)[]} wanted
 */
export function nearestLanguage(wanted) {
  const tags = wanted.map((tag) => `${tag}`.trim().toLowerCase().replaceAll("_", "-"));
  const tried = tags.flatMap((tag) => [tag, tag.split("-")[0]]);
  return tried.find((tag) => languages().includes(tag)) ?? "en";
}

/**
 * This page's address, asking for a language.
 * @param {string} tag
 */
export function addressIn(tag) {
  const address = new URL(location.href);
  address.searchParams.set("lang", tag);
  return address.href;
}

/**
 * A language's name for itself.
 * @param {string} tag
 */
export function nameOf(tag) {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name[0].toUpperCase() + name.slice(1);
}
