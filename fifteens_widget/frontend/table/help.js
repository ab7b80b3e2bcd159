/** @import { App } from "./app.js" */

import { element, fill } from "../ui/dom.js";
import { KEYS } from "./keyboard.js";

/** @param {App} app */
export function openHelp(app) {
  const { has_pile: hasPile, passes } = app.snapshot.rules;
  const useful = KEYS.filter(([key]) => (key !== "P" || hasPile) && (key !== "D" || passes > 0));
  const keys = useful.flatMap(([key, use]) => [element("dt", {}, key), element("dd", {}, use)]);
  app.dialog.open(`How to play ${app.snapshot.rules.title}`, [
    rulesList(app),
    element("p", {}, "Tap the cards, or drag one to where it should go."),
    element("h3", {}, "Keys"),
    element("dl", { class: "ft-keys" }, ...keys),
  ]);
}

/**
 * The rules beside the board, where the screen has room for them.
 * @param {App} app
 */
export function installRulesAside(app) {
  if (app.snapshot.host.controls !== "all") return;
  let shownFor = 0;
  app.onRender(() => {
    if (shownFor !== app.snapshot.key) fill(app.areas.aside, rulesList(app));
    shownFor = app.snapshot.key;
  });
}

/** @param {App} app */
function rulesList({ snapshot }) {
  return element(
    "ul",
    { class: "ft-rules" },
    ...snapshot.rules.brief.map((line) => element("li", {}, line)),
  );
}
