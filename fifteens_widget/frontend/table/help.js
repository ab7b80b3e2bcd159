/** @import { App } from "./app.js" */

import { button } from "../ui/buttons.js";
import { element, fill } from "../ui/dom.js";
import { phrase } from "../ui/phrases.js";
import { SUITS } from "./card-ids.js";
import { keysOf } from "./keyboard.js";
import { cardPictures } from "./sprites.js";

const CARD_WIDTH = 46;

/** @param {App} app */
export function openHelp(app) {
  const { rules } = app.snapshot;
  const showMe = () => {
    app.dialog.close();
    app.send({ do: "guided" });
  };
  app.dialog.open(phrase("How to play {game}", { game: rules.title }), [
    examples(app),
    element("p", {}, phrase("Tap the cards, or drag one to where it should go.")),
    rules.id === "fifteens" && button(phrase("Show me"), showMe, { icon: "hand" }),
    element("h3", {}, phrase("All the rules")),
    element("ul", { class: "ft-rules" }, ...rules.brief.map((line) => element("li", {}, line))),
    element("h3", {}, phrase("Keys")),
    keyList(keysOf(rules)),
  ]);
}

/** @param {string[][]} keys each with what it does */
export function keyList(keys) {
  const terms = keys.flatMap(([key, use]) => [element("dt", {}, key), element("dd", {}, use)]);
  return element("dl", { class: "ft-keys" }, ...terms);
}

/**
 * The rules as pictures beside the board, where the screen has room for them.
 * @param {App} app
 */
export function installRulesAside(app) {
  if (app.snapshot.host.controls !== "all") return;
  const more = button(phrase("All the rules"), () => openHelp(app), { icon: "help", kind: "row" });
  app.onChange(
    () => {
      const { rules, settings } = app.snapshot;
      return app.box.hasAttribute("data-beside") && [rules.examples, settings, devicePixelRatio];
    },
    (isShown) => fill(app.areas.aside, isShown && examples(app), more),
  );
}

/** @param {App} app */
function examples({ snapshot: { rules, settings } }) {
  const items = rules.examples.map(({ ranks, made, rule }) =>
    element(
      "li",
      {},
      cardPictures(
        ranks.map((rank, place) => rank + SUITS[(place + 1) % SUITS.length]),
        CARD_WIDTH,
        settings,
      ),
      element("div", {}, element("strong", { dir: "auto" }, made), rule),
    ),
  );
  return element("ul", { class: "ft-examples" }, ...items);
}
