/** @import { App } from "./app.js" */

import { element, fill } from "../ui/dom.js";
import { aboutPlace } from "../ui/header.js";
import { icon } from "../ui/icons.js";
import { button } from "./controls.js";
import { openDealForm } from "./deal-form.js";
import { openHelp } from "./help.js";
import { dayInWords } from "./keeping/days.js";
import { openPicker } from "./picker.js";

/**
 * The game's name and deal, which are the ways to change them, and the way to everything else.
 * @param {App} app
 */
export function installHeader(app) {
  const { controls } = app.snapshot.host;
  const { places, is_whole: isPage } = app.snapshot.page;
  const links = places.slice(1).map(({ id, href }) => ({ ...aboutPlace(id), href }));
  if (controls !== "all") return;
  const title = element("span");
  const game = element(
    "button",
    {
      type: "button",
      class: "ft-button ft-title",
      "aria-haspopup": "dialog",
      onclick: () => openPicker(app),
    },
    title,
    element("span", { class: "ft-spoken" }, ": choose a game"),
    icon("down"),
  );
  const deal = button("", () => openDealForm(app));
  deal.classList.add("ft-deal");
  const link = (/** @type {(typeof links)[number]} */ to, /** @type {string} */ kind) =>
    element(
      "a",
      { class: `ft-button ${kind}`, href: to.href },
      icon(to.icon),
      element("span", {}, to.label),
    );

  fill(
    app.areas.header,
    element(isPage ? "h1" : "div", { class: "ft-heading" }, game),
    deal,
    links[0] && link(links[0], "ft-header-link"),
    button("How to play", () => openHelp(app), { icon: "help", kind: "icon" }),
    button("Menu", () => app.menu.open(), { icon: "menu", kind: "icon" }),
  );
  app.menu.add("Play", () => app.menu.row("Choose a game", "deal", () => openPicker(app)));
  app.menu.add("Play", () => app.menu.row("Deal by number", "number", () => openDealForm(app)));
  app.menu.add("More", () => app.menu.row("How to play", "help", () => openHelp(app)));
  for (const to of links) app.menu.add("More", () => link(to, "ft-row"));

  let shownFor = 0;
  app.onRender(() => {
    if (shownFor === app.snapshot.key) return;
    shownFor = app.snapshot.key;
    title.textContent = app.snapshot.rules.title;
    fill(deal, element("span", {}, dealLabel(app.snapshot)));
  });
}

/** @param {App["snapshot"]} snapshot */
function dealLabel({ deal, keeping }) {
  const day = keeping?.game.day;
  if (day) return `Daily, ${dayInWords(day, { day: "numeric", month: "short" })}`;
  return deal ? `Deal ${deal}` : "Own deck";
}
