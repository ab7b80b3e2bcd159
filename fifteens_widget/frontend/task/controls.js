// The things in a task that can be tapped, built from the snapshot.
import { element } from "../ui/dom.js";
import { picture } from "../ui/morph.js";
import { sign } from "./signs.js";

/** @type {Record<string, import("./signs.js").SignName>} */
const BUTTON_SIGNS = {
  help: "help",
  check: "right",
  undo: "undo",
  more: "play",
  again: "retry",
  another: "retry",
};

/** @param {import("./types.d.ts").Group} group */
export function groupOf({ style, label, columns, items }) {
  const attributes = {
    class: `fl-group fl-${style}`,
    role: "group",
    "aria-label": label,
    "data-key": label,
    style: `--columns: ${columns}; --in-a-row: ${items.length <= 9 ? items.length : columns}`,
  };
  return element("div", attributes, ...items.map((item) => itemOf(item, style)));
}

/**
 * @param {import("./types.d.ts").Item} item
 * @param {string} style
 */
function itemOf({ id, name, text, svg, on, lit, off, gone, given }, style) {
  const face = svg ? picture(svg) : text;
  if (face instanceof Element) face.setAttribute("aria-hidden", "true");
  const attributes = {
    type: "button",
    "data-key": id,
    "data-do": "tap",
    "data-lit": lit,
    "data-gone": gone,
    "data-given": given,
    "aria-label": lit && style === "cards" ? `${name}, starred` : name,
    "aria-current": lit && style !== "cards" && style !== "frame",
    "aria-pressed": on == null ? null : String(on),
    "aria-disabled": off,
  };
  return element("button", attributes, face);
}

/** @param {import("./types.d.ts").Entry} entry */
export function equationOf({ before, after, value }) {
  const attributes = {
    class: "fl-answer",
    "aria-label": "Your answer",
    inputmode: "none", // The keypad is on the page, so a tablet's keyboard would only hide it.
    autocomplete: "off",
    maxlength: 24,
    placeholder: "?",
    readonly: value !== null,
  };
  return element(
    "div",
    { class: "fl-equation", "data-key": "equation" },
    before && element("span", { "data-key": "before" }, before),
    element("input", attributes),
    after && element("span", { "data-key": "after" }, after),
  );
}

/** @param {import("./types.d.ts").Entry} entry */
export function keypadOf({ decimal }) {
  const keys = [..."1234567890", ...(decimal ? "." : "")].map((digit) =>
    element("button", { type: "button", "data-type": digit }, digit),
  );
  const erase = element(
    "button",
    { type: "button", "data-type": "erase", "aria-label": "Delete" },
    sign("erase"),
  );
  const attributes = { class: "fl-keypad", role: "group", "aria-label": "Keypad" };
  return element("div", { ...attributes, "data-key": "keypad" }, ...keys, erase);
}

/** @param {string[]} found */
export function listOf(found) {
  const ways = found.filter(Boolean);
  const label = `Found ${ways.length} of ${found.length}`;
  const slots = found.map((way, at) =>
    element("li", { "data-key": way || at, "data-empty": !way }, way || "?"),
  );
  return element("ol", { class: "fl-found", "aria-label": label, "data-key": "found" }, ...slots);
}

/** @param {import("./types.d.ts").TaskSnapshot["buttons"][number]} button */
export function buttonOf({ do: action, label, main, enabled }) {
  const attributes = {
    type: "button",
    class: main ? "fl-button fl-main" : "fl-button",
    "data-key": action,
    "data-do": action,
    "aria-disabled": !enabled,
  };
  return element("button", attributes, action in BUTTON_SIGNS && sign(BUTTON_SIGNS[action]), label);
}
