/** @import { Screen } from "./types.d.ts" */

/** @type {Record<string, Screen>} */
const BY_FRAGMENT = { "#practice": "practice", "#lessons": "lessons", "#maker": "maker" };

/**
 * Only what the page must know before Python has started: Python reads the rest of an address.
 * @param {"assignment" | "lang" | "check" | "lesson"} wanted
 * @param {{ search: string }} [address]
 */
export function parameter(wanted, { search } = location) {
  const named = [...new URLSearchParams(search)].reverse();
  return named.find(([name, value]) => value && name.trim().toLowerCase() === wanted)?.[1];
}

/** @returns {Screen} */
export function screenAsked() {
  if (/handin|^#teach/i.test(location.hash)) return "teach";
  return (
    BY_FRAGMENT[location.hash.toLowerCase()] ??
    (parameter("assignment") ? "assignment" : null) ??
    (parameter("lesson") || parameter("check") ? "lessons" : "table")
  );
}

/**
 * Follow the app's own links without loading the page again, which would start Python again.
 * @param {(left?: string) => void} show is given the query that a link leads away from
 */
export function followLinks(show) {
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented);
    if (!link || !isPlain || link.target || link.download) return;
    const folder = (/** @type {{ href: string }} */ { href }) =>
      href.replace(/(index\.html)?([?#].*)?$/, "");
    if (folder(link) !== folder(location) || parameter("lang", link) !== parameter("lang")) return;
    event.preventDefault();
    if (link.search === location.search && link.hash === location.hash) return;
    const left = location.search;
    history.pushState(null, "", link.href);
    show(left);
  });
  addEventListener("popstate", () => show());
}
