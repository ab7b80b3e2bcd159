/** @import { App } from "./app.js" */
/** @import { AnyApp } from "./types.d.ts" */

import { button, linkButton } from "../ui/buttons.js";
import { element, fill, setAttribute } from "../ui/dom.js";
import { aboutPlace, header } from "../ui/header.js";
import { icon } from "../ui/icons.js";
import { languageButton } from "../ui/language-menu.js";
import { readAloudButton } from "../ui/narrator.js";
import { phrase } from "../ui/phrases.js";
import { openDealForm } from "./deal-form.js";
import { openHelp } from "./help.js";
import { puzzleName } from "./keeping/solved.js";
import { openPicker } from "./picker.js";

/**
 * @typedef {object} Heading
 * @property {() => { name: string, isOwn: boolean }} title
 * @property {() => string} label what stands beside it, such as the deal
 * @property {(() => void) | undefined} chooseGame
 * @property {() => void} onLabel
 * @property {() => void} onHelp
 */

/** @param {App} app */
export function installHeader(app) {
  if (app.snapshot.host.controls !== "all") return;
  const { menu } = app;
  fillHeader(app, {
    title: () => ({
      name: app.snapshot.rules.title,
      isOwn: app.snapshot.rules.is_own && !app.snapshot.puzzle,
    }),
    label: () => dealLabel(app),
    chooseGame: () => openPicker(app),
    onLabel: () => openDealForm(app),
    onHelp: () => openHelp(app),
  });
  menu.add("Play", () => menu.row(phrase("Deal by number"), "number", () => openDealForm(app)));
}

/**
 * The game's name and deal, which are the ways to change them, and the way to everything else.
 * @param {AnyApp} app
 * @param {Heading} parts
 */
export function fillHeader(app, parts) {
  const { menu, snapshot } = app;
  const { chooseGame, onLabel, onHelp } = parts;
  const isPage = snapshot.page.is_whole;
  const places = isPage ? snapshot.page.places : [];
  const title = element("span", { class: "ft-game-name" });
  const game = element(
    "button",
    { type: "button", class: "ft-title", "aria-haspopup": "dialog" },
    title,
    element("span", { class: "fu-spoken" }, phrase(": choose a game")),
    icon("down"),
  );
  game.addEventListener("click", () => chooseGame?.());
  const deal = element("div", { class: "ft-deal" });
  const dealName = element("span");
  const dealButton = button("", onLabel, { kind: "quiet" });
  const tools = [
    app.shortcuts,
    readAloudButton(),
    button(phrase("How to play"), onHelp, { icon: "help", kind: "icon" }),
    button(phrase("Menu"), () => menu.open(), { icon: "menu", kind: "icon" }),
  ];
  const heading = element(
    isPage ? "h1" : "div",
    { class: "ft-heading" },
    chooseGame ? game : title,
  );
  fill(app.areas.header, header({ places, here: "play", title: [heading, deal], tools }));

  // First, since whoever needs it cannot read the rest.
  menu.add("Play", () => app.box.dataset.width === "narrow" && languageButton("row"));
  menu.add("Play", () => chooseGame && menu.row(phrase("Choose a game"), "deal", chooseGame));
  menu.add("More", () => menu.row(phrase("How to play"), "help", onHelp));
  for (const { id, href } of places.filter(({ id }) => id !== "play")) {
    const { label, icon } = aboutPlace(id);
    menu.add("More", () => linkButton(label, href, { icon, kind: "row" }));
  }

  app.onChange(
    () => ({
      ...parts.title(),
      label: parts.label(),
      isNarrow: app.box.dataset.width === "narrow",
    }),
    ({ name, isOwn, label, isNarrow }) => {
      title.textContent = name;
      setAttribute(title, "translate", isOwn && "no");
      // A phone has no room for a second button, so there it is a line under the name.
      dealName.textContent = label;
      if (isNarrow) fill(deal, dealName);
      else if (!dealButton.contains(dealName)) {
        fill(dealButton, dealName);
        fill(deal, dealButton);
      }
    },
  );
}

/** @param {App} app */
function dealLabel({ snapshot: { deal, grade, puzzle, is_guided: isGuided }, nameOfDeal }) {
  if (puzzle) return puzzleName(puzzle);
  if (isGuided) return phrase("First game");
  if (grade) return `${grade} ${deal}`;
  return nameOfDeal() ?? (deal ? phrase("Deal {deal}", { deal }) : phrase("Own deck"));
}
