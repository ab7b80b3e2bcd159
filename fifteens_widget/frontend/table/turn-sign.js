import { element } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @typedef {"sun" | "moon" | "robot"} Emblem */

/** @param {Emblem} name */
export function emblem(name) {
  return element("span", { class: "ft-emblem", "data-emblem": name }, icon(name));
}

/**
 * A player's emblem and name. On their turn it is large and filled, and a hand points at it, so
 * that neither colour nor reading is needed. It takes its size from the font's.
 * @param {{ name: string, emblem: Emblem }} player
 * @param {boolean} isTurn
 */
export function turnSign(player, isTurn) {
  return element(
    "div",
    { class: "ft-sign", "data-turn": isTurn, "aria-hidden": true },
    element("span", { class: "ft-sign-hand" }, icon("hand")),
    emblem(player.emblem),
    element("span", { class: "ft-sign-name", dir: "auto" }, player.name),
  );
}
