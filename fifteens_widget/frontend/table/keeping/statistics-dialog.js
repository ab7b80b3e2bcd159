/** @import { App } from "../app.js" */
/** @import { Keeper } from "./keeper.js" */
/** @import { Results } from "../../storage/types.d.ts" */

import { element, fill, setAttribute } from "../../ui/dom.js";
import { phrase, phraseFor, plural } from "../../ui/phrases.js";
import { chart } from "./chart.js";
import { figures, storageWarning, titleOf } from "./pieces.js";
import { rateOf, totalsOf } from "./results.js";
import { clockText } from "./stopwatch.js";

/**
 * One game's figures and chart, beside the list of every game that has been played.
 * @param {App} app
 * @param {Keeper} keeper
 */
export function openStatistics(app, keeper) {
  const { id, game } = keeper.keeping;
  const others = keeper.shelf.allResults.filter(
    (each) => each.id !== game.rules && totalsOf(each.kept).played > 0,
  );
  const current = { id: game.rules, kept: { ...keeper.results, title: app.snapshot.rules.title } };
  const all = [current, ...others];
  const detail = element("div", { class: "ft-detail" });
  const rows = all.map(({ id: rules, kept }, index) =>
    row(titleOf(keeper, rules, kept.title), kept, () => {
      show(index);
      detail.scrollIntoView({ block: "nearest" });
    }),
  );

  /** @param {number} index */
  function show(index) {
    const { id: rules, kept: results } = all[index];
    const open = keeper.shelf.openIn(results, id);
    const totals = totalsOf(results, open);
    const fastest = keeper.preferences.timer && totals.fastest > 0 && clockText(totals.fastest);
    fill(
      detail,
      element(
        "div",
        { class: "ft-detail-title" },
        titleOf(keeper, rules, results.title),
        fastest && element("span", {}, phrase("Fastest win {time}", { time: fastest })),
      ),
      figures([
        [phrase("Played"), totals.played],
        [phraseFor("how many games", "Won"), totals.won],
        [phrase("Win rate"), rateOf(totals)],
        [phrase("Streak"), totals.streak],
        [phrase("Best streak"), totals.best_streak],
        [phrase("Won without hint or undo"), totals.unaided],
      ]),
      chart(results.earlier, results.recent, open),
    );
    for (const each of rows) setAttribute(each, "aria-pressed", String(each === rows[index]));
  }

  show(0);
  const heading = element("h3", {}, phraseFor("played", "Your games"));
  const list = others.length > 0 && element("div", { class: "ft-games" }, heading, ...rows);
  app.dialog.open(
    phrase("Statistics"),
    [storageWarning(keeper), element("div", { class: "ft-statistics" }, detail, list)],
    { width: list ? "wide" : "narrow" },
  );
}

/**
 * @param {HTMLElement} title
 * @param {Results} results
 * @param {() => void} onclick
 */
function row(title, results, onclick) {
  const { played, won } = totalsOf(results);
  const score = plural("{won} of {count} won", "{won} of {count} won", played, { won });
  const meter = element("i", {}, element("i", { style: `width:${(100 * won) / (played || 1)}%` }));
  return element("button", { type: "button", onclick }, title, element("small", {}, score), meter);
}
