/** @import { Menu, Tile } from "./shapes.d.ts" */

import { element } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { phrase, phraseFor, plural } from "../ui/phrases.js";
import { emblem } from "./emblems.js";
import { sends } from "./sending.js";
import { stars } from "./stars.js";

const FACTS_SHOWN = 3;

/**
 * The menu: a total to make, and something to practise.
 * @param {Menu} menu
 * @param {string} game
 */
export function choices(menu, game) {
  const opens = (/** @type {Tile} */ { id, label }) => ({
    ...sends({ do: "open", game, subject: id }),
    "data-read": label,
  });
  const carryOn = (/** @type {Tile} */ tile) =>
    tile.is_under_way && element("small", { class: "fp-under-way" }, phrase("Carry on"));
  const tricky = menu.facts.slice(0, FACTS_SHOWN).map((sum) => element("bdi", { dir: "ltr" }, sum));

  const starter = (/** @type {Tile} */ tile) =>
    element(
      "button",
      { ...opens(tile), class: "fp-starter fu-felt" },
      emblem(tile.id),
      element(
        "span",
        {},
        element("b", {}, tile.label),
        element("small", {}, ...(tile.id === "facts" ? tricky : [phrase("A bit of everything")])),
      ),
      carryOn(tile),
      icon("next"),
    );
  const skill = (/** @type {Tile} */ tile) =>
    element(
      "button",
      { ...opens(tile), class: "fp-tile fu-panel" },
      emblem(tile.id),
      element("b", {}, tile.label),
      stars(tile.stars),
      carryOn(tile),
    );
  const shelves = menu.shelves.map(({ title, tiles }) =>
    element("section", {}, element("h2", {}, title), element("div", {}, ...tiles.map(skill))),
  );
  return element(
    "div",
    { class: "fp-menu", "data-key": "menu" },
    targets(menu, game),
    element("div", { class: "fp-starters" }, ...menu.starters.map(starter)),
    element("div", { class: "fp-shelves" }, ...shelves),
  );
}

/**
 * @param {Menu} menu
 * @param {string} chosen
 */
function targets(menu, chosen) {
  const buttons = menu.targets.map(({ game, total, title, stars: won }) =>
    element(
      "button",
      {
        ...sends({ do: "open", game }),
        "aria-pressed": String(game === chosen),
        "aria-label": !title && phrase("Make {total}", { total }),
        "data-stars": won > 0 && won,
        title: won > 0 && plural("{count} star", "{count} stars", won),
      },
      element("span", { translate: "no" }, title ?? String(total)),
    ),
  );
  return element(
    "div",
    { class: "fp-choice fp-targets", role: "group", "aria-label": phrase("Total to make") },
    element("span", { "aria-hidden": true }, phraseFor("before a row of totals", "Make")),
    ...buttons,
  );
}
