/** @import { Rate, Verdict } from "./shapes.d.ts" */

import { element } from "../ui/dom.js";
import { phrase } from "../ui/phrases.js";
import { commandButton } from "./form.js";

/**
 * Whether the game can be won: how often, or why not and what would help.
 * @param {Verdict} verdict
 */
export function verdictPanel({ kind, title, text, rates, suggestions }) {
  const offers = suggestions.map(([id, change]) => commandButton(change, { do: "accept", id }));
  const deal = commandButton(phrase("Try another deal"), { do: "deal" }, { icon: "deal" });
  const words = element(
    "div",
    { "aria-live": "polite" },
    element("h2", {}, title),
    element("p", {}, text),
  );
  return element(
    "section",
    { class: "fu-panel fm-panel fm-verdict", "data-verdict": kind },
    element("div", { class: "fm-verdict-title" }, words, kind === "good" && deal),
    rates.length > 0 && element("div", { class: "fm-rates" }, ...rates.map(rateBar)),
    offers.length > 0 && element("h3", {}, phrase("Nearest that can be won")),
    offers.length > 0 && element("div", { class: "fu-actions" }, ...offers),
  );
}

/** @param {Rate} rate */
function rateBar({ player, share, percent, basis }) {
  return element(
    "div",
    { class: "fm-rate" },
    element("span", {}, player),
    element("strong", {}, percent),
    element("div", { class: "fm-bar" }, element("div", { style: `width: ${100 * share}%` })),
    element("small", {}, basis),
  );
}
