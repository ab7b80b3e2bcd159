// The things in a task that can be tapped, built from the snapshot.
/** @import { IconName } from "../ui/icons.js" */
/** @import { Button, Command, Group, Item } from "./shapes.d.ts" */

import { button } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { picture } from "../ui/morph.js";
import { phrase } from "../ui/phrases.js";

/** @type {Partial<Record<Button["do"], IconName>>} */
const ICONS = {
  help: "hint",
  check: "tick",
  undo: "undo",
  more: "play",
  again: "restart",
  another: "deal",
  total: "eye",
  reset: "undo",
};

/**
 * @param {Group} group
 * @param {Command[]} pending taps that Python has yet to answer are drawn as if it had
 */
export function groupOf({ style, label, columns, items }, pending) {
  const wanted = new Map(pending.map(({ id, on }) => [id, on]));
  const attributes = {
    class: `ft-group ft-${style}${style === "cards" ? " fu-felt" : ""}`,
    role: "group",
    "aria-label": label,
    "data-key": `${style} ${items[0]?.id}`,
    "data-columns": columns,
    dir: style === "options" ? null : "ltr",
  };
  return element(
    "div",
    attributes,
    ...items.map((item) => itemOf(item, style, wanted.get(item.id))),
  );
}

/**
 * @param {Item} item
 * @param {Group["style"]} style
 * @param {unknown} wanted
 */
function itemOf({ id, name, text, svg, on, lit, off, gone, given }, style, wanted) {
  const face = svg ? picture(svg) : null;
  face?.setAttribute("aria-hidden", "true");
  const label = lit && style === "cards" ? phrase("{card}, starred", { card: name }) : name;
  const attributes = {
    type: "button",
    class: style === "options" && "fu-button",
    tabindex: off && -1,
    "data-key": id,
    "data-identity": id,
    "data-do": "tap",
    "data-lit": lit,
    "data-gone": gone,
    "data-given": given,
    "data-pictured": Boolean(svg && text),
    "aria-label": style !== "options" && label,
    "aria-current": lit && style !== "cards" && style !== "frame",
    "aria-pressed": on == null ? null : String(wanted ?? on),
    "aria-disabled": off,
  };
  return element("button", attributes, face, text);
}

/** @param {string[]} found */
export function listOf(found) {
  const counts = { found: found.filter(Boolean).length, all: found.length };
  const slots = found.map((way, at) =>
    element("li", { "data-key": way || at, "data-empty": !way, dir: "ltr" }, way || "?"),
  );
  const label = phrase("Found {found} of {all}", counts);
  return element("ol", { class: "ft-found", "aria-label": label, "data-key": "found" }, ...slots);
}

/** @param {Button} button */
export function buttonOf({ do: action, label, main, enabled }) {
  const attributes = { "data-key": action, "data-do": action, "aria-disabled": !enabled };
  return button(label, null, { icon: ICONS[action], kind: main ? "primary" : "plain", attributes });
}
