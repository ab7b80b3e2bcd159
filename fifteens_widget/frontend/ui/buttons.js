/** @import { IconName } from "./icons.js" */

import { element } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @typedef {object} Look
 * @property {IconName} [icon]
 * @property {"plain" | "primary" | "danger" | "quiet" | "icon" | "tool" | "row"} [kind]
 * @property {boolean} [big] for a young child's finger
 * @property {Record<string, unknown>} [attributes]
 */

/**
 * @param {string} label
 * @param {(() => void) | null} onPress null in a view that morphs, and so uses `onPress` below
 * @param {Look} [look]
 */
export function button(label, onPress, look = {}) {
  const made = control("button", label, { type: "button" }, look);
  if (onPress) made.addEventListener("click", () => isLive(made) && onPress());
  return made;
}

/**
 * @param {string} label
 * @param {string} href
 * @param {Look} [look]
 */
export function linkButton(label, href, look = {}) {
  return control("a", label, { href }, look);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function toggle(label, checked, onChange) {
  const input = element("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return element("label", { class: "fu-toggle" }, element("span", {}, label), input);
}

/**
 * Call `act` with each live button that is pressed inside `root`.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {(button: HTMLButtonElement) => void} act
 */
export function onPress(root, signal, act) {
  const listener = (/** @type {Event} */ { target }) => {
    const pressed = target instanceof Element && target.closest("button");
    if (pressed && isLive(pressed)) act(pressed);
  };
  root.addEventListener("click", listener, { signal });
}

/** @param {Element} control */
function isLive(control) {
  return control.getAttribute("aria-disabled") !== "true";
}

/**
 * @template {"button" | "a"} Tag
 * @param {Tag} tag
 * @param {string} label
 * @param {Record<string, unknown>} own
 * @param {Look} look
 */
function control(tag, label, own, { icon: name, kind = "plain", big, attributes = {} }) {
  const isIconOnly = kind === "icon";
  return element(
    tag,
    {
      ...own,
      "data-kind": kind,
      "data-big": big,
      "aria-label": isIconOnly && label,
      title: isIconOnly && label,
      ...attributes,
      class: `fu-button ${attributes.class ?? ""}`.trim(),
    },
    name && icon(name),
    !isIconOnly && element("span", {}, label),
  );
}
