/** @import { IconName } from "../ui/icons.js" */

import { element } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {{ icon?: IconName, kind?: "primary" | "tool" | "row" | "icon" }} [look]
 */
export function button(label, onclick, look = {}) {
  const isIconOnly = look.kind === "icon";
  return element(
    "button",
    {
      type: "button",
      class: `ft-button ft-${look.kind ?? "plain"}`,
      "aria-label": isIconOnly && label,
      title: isIconOnly && label,
      onclick,
    },
    look.icon && icon(look.icon),
    !isIconOnly && element("span", {}, label),
  );
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function toggle(label, checked, onChange) {
  const input = element("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return element("label", { class: "ft-toggle" }, element("span", {}, label), input);
}
