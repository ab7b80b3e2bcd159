import { element } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const ICONS = /** @type {const} */ ({ help: "hint", info: "info", right: "tick", retry: "pencil" });

/**
 * @param {keyof typeof ICONS} tone
 * @param {string} text
 */
export function noteOf(tone, text) {
  const attributes = { class: "fc-note", "data-tone": tone };
  return element("p", attributes, icon(ICONS[tone]), element("span", {}, text));
}
