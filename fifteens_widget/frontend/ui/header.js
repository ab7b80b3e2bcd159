/** @import { Child } from "./dom.js" */

import { linkButton } from "./buttons.js";
import { element } from "./dom.js";
import { languageButton } from "./language-menu.js";
import { phraseFor } from "./phrases.js";

/** @typedef {{ id: "play" | "lessons" | "practice" | "maker" | "teach" | "assignment", href: string }} Place */

/** @param {Place["id"]} id */
export function aboutPlace(id) {
  return /** @type {const} */ ({
    play: { label: phraseFor("place", "Play"), icon: "cards" },
    lessons: { label: phraseFor("place", "Lessons"), icon: "book" },
    practice: { label: phraseFor("place", "Practice"), icon: "star" },
    maker: { label: phraseFor("place", "Make a game"), icon: "pencil" },
    teach: { label: phraseFor("place", "For teachers"), icon: "clipboard" },
    assignment: { label: phraseFor("place", "My list"), icon: "list" },
  })[id];
}

/**
 * The bar at the top of every page: where you are, the way to the others, and this page's tools.
 * @param {{ places: Place[], here?: Place["id"], title: Child[], tools?: Child[] }} parts
 */
export function header({ places, here, title, tools = [] }) {
  const ways = places
    .filter(({ id }) => id !== "maker" && id !== "teach")
    .map(({ id, href }) => {
      const { label, icon } = aboutPlace(id);
      const attributes = { "aria-current": id === here && "page", title: label };
      return linkButton(label, href, { icon, kind: "quiet", attributes });
    });
  return element(
    "div",
    { class: "fu-header" },
    element("div", { class: "fu-title" }, ...title),
    ways.length > 0 && element("nav", { "aria-label": phraseFor("navigation", "Pages") }, ...ways),
    element("div", { class: "fu-tools" }, languageButton(), ...tools),
  );
}
