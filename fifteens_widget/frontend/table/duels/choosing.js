/** @import { Choices, DuelApp } from "./types.d.ts" */

import { button, toggle } from "../../ui/buttons.js";
import { element, fill } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { phrase, phraseFor } from "../../ui/phrases.js";
import { fillHeader } from "../heading.js";
import { keyList } from "../help.js";
import { keysOf } from "../keyboard.js";
import { emblem } from "../turn-sign.js";

const opponents = () =>
  /** @type {const} */ ([
    ["friend", phrase("Two players")],
    ["easy", phrase("Easy robot")],
    ["medium", phrase("Clever robot")],
    ["exact", phrase("Champion robot")],
  ]);

/**
 * The header, the menu, and the rules beside the felt.
 * @param {DuelApp} app
 * @param {(() => void) | undefined} chooseGame
 */
export function installChoosing(app, chooseGame) {
  if (app.snapshot.host.controls !== "all") return;
  const { menu } = app;
  app.viewCommands.set("players", () => openPlayers(app));
  fillHeader(app, {
    title: () => ({ name: app.snapshot.rules.title, isOwn: false }),
    label: () => Object.fromEntries(opponents())[app.snapshot.choices.against],
    chooseGame,
    onLabel: () => openPlayers(app),
    onHelp: () => openRules(app),
  });
  menu.add("Play", () => menu.row(phrase("Choose players"), "robot", () => openPlayers(app)));
  menu.add("Settings", () => claiming(app));
  menu.add("Settings", () =>
    toggle(phrase("Big numerals"), app.snapshot.choices.face === "numerals", (on) =>
      change(app, { face: on ? "numerals" : "classic" }),
    ),
  );
  menu.add("Settings", () => {
    const { rules, choices } = app.snapshot;
    const flip = (/** @type {boolean} */ square) => change(app, { square });
    return !rules.shares_pile && toggle(phrase("Magic square"), choices.square, flip);
  });
  app.onChange(
    () => rulesOf(app),
    (lines) => fill(app.areas.aside, ruleList(lines)),
  );
}

/**
 * @param {DuelApp} app
 * @param {Partial<Choices>} choices
 */
function change(app, choices) {
  app.send({ do: "choose", choices });
}

/** @param {DuelApp} app */
function claiming(app) {
  const label = phrase("Hide the total, and call 15 yourself");
  return toggle(label, !app.snapshot.choices.show_sum, (on) => change(app, { show_sum: !on }));
}

/**
 * Each robot has a star more than the last, for a child who cannot read its name.
 * @param {DuelApp} app
 */
function openPlayers(app) {
  const tiles = opponents().map(([against, name], stars) => {
    const pick = () => {
      app.dialog.close();
      change(app, { against });
    };
    const attributes = { "aria-current": against === app.snapshot.choices.against };
    const tile = button(name, pick, { attributes });
    const faces = stars
      ? [emblem("robot"), ...Array.from({ length: stars }, () => icon("star"))]
      : [emblem("sun"), emblem("moon")];
    tile.prepend(element("span", { class: "fd-faces" }, ...faces));
    return tile;
  });
  const list = element("div", { class: "fd-players" }, ...tiles);
  app.dialog.open(phrase("Choose players"), [list, claiming(app)]);
}

/** @param {DuelApp} app */
function openRules(app) {
  const { rules } = app.snapshot;
  const keys = keysOf({ has_pile: rules.shares_pile, passes: 0 }).filter(
    ([key]) => key !== phrase("Esc"),
  );
  app.dialog.open(phrase("How to play {game}", { game: rules.title }), [
    ruleList(rulesOf(app)),
    element("h3", {}, phrase("Keys")),
    keyList([
      ["1–9", phraseFor("what a key does", "play that number")],
      ...keys,
      ["Y", phrase("Fifteen!")],
      ["N", phrase("Not yet")],
    ]),
  ]);
}

/** @param {DuelApp} app */
function rulesOf({ snapshot: { rules, choices } }) {
  const calling = phrase(
    "Say whether you have made 15. A wrong call gives it to the other player.",
  );
  return choices.show_sum ? rules.brief : [...rules.brief, calling];
}

/** @param {string[]} lines */
function ruleList(lines) {
  return element("ul", { class: "ft-rules" }, ...lines.map((line) => element("li", {}, line)));
}
