// The class's games, added up.

/** @import { Pooled } from "./shapes.d.ts" */

import { countOfPupils } from "../../reports/class-report.js";
import { percent, track } from "../../reports/pieces.js";
import { element } from "../../ui/dom.js";
import { dotted, note, nothingYet, panel } from "../../ui/panels.js";
import { locale, phrase, plural } from "../../ui/phrases.js";

/** @param {Pooled[]} pool */
export function poolPanel(pool) {
  const key = phrase(
    "A bar is the share of games won. Its whisker is the 95% interval, which narrows as games are added.",
  );
  const contents = pool.length
    ? [element("ul", { class: "fq-bars" }, ...pool.map(row)), note(key)]
    : [nothingYet(phrase("Finished games, and the simulations of lesson 8, are pooled here."))];
  return panel("pool", phrase("Luck or skill? The class’s wins, pooled"), ...contents);
}

/** @param {Pooled} pooled */
function row({ game, strategy, wins, games, pupils, interval }) {
  const won = plural("{wins} of {count} game", "{wins} of {count} games", games, {
    wins: wins.toLocaleString(locale()),
  });
  return element(
    "li",
    {},
    element("div", {}, element("strong", {}, game), note(strategy)),
    track(wins / games, interval),
    element(
      "div",
      {},
      element("strong", {}, percent(wins / games, 1)),
      note(dotted(won, countOfPupils(pupils))),
    ),
  );
}
