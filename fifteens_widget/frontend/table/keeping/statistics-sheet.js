/** @import { App } from "../app.js" */
/** @import { Keeper } from "./keeper.js" */
/** @import { Results } from "../../storage/types.d.ts" */

import { element, fill, setAttribute } from "../../ui/dom.js";
import { chart } from "./chart.js";
import { figures, storageWarning } from "./pieces.js";
import { rateOf, totalsOf } from "./results.js";
import { clockText } from "./stopwatch.js";

/**
 * One game's figures and chart, beside the list of every game that has been played.
 * @param {App} app
 * @param {Keeper} keeper
 */
export function openStatistics(app, keeper) {
  const { id, game } = keeper.keeping;
  // A dead pile is not the end of a game, since undo mends it.
  const unfinished = game.status === "playing" || app.snapshot.pile.length > 0 ? id : null;
  const others = keeper.shelf.allResults.filter(
    (each) => each.id !== game.rules && totalsOf(each.kept).played > 0,
  );
  const all = [keeper.results, ...others.map(({ kept }) => kept)];
  const detail = element("div", { class: "ft-detail" });
  const rows = all.map((results, index) =>
    row(results, () => {
      show(index);
      detail.scrollIntoView({ block: "nearest" });
    }),
  );

  /** @param {number} index */
  function show(index) {
    const results = all[index];
    const totals = totalsOf(results, unfinished);
    const fastest = keeper.preferences.timer && totals.fastest > 0 && clockText(totals.fastest);
    fill(
      detail,
      element(
        "div",
        { class: "ft-detail-title" },
        element("strong", {}, results.title),
        fastest && element("span", {}, `Fastest win ${fastest}`),
      ),
      figures([
        ["Played", totals.played],
        ["Won", totals.won],
        ["Win rate", rateOf(totals)],
        ["Streak", totals.streak],
        ["Best streak", totals.best_streak],
        ["Won without hint or undo", totals.unaided],
      ]),
      chart(results.earlier, results.recent, unfinished),
    );
    for (const each of rows) setAttribute(each, "aria-pressed", String(each === rows[index]));
  }

  show(0);
  const list = element("div", { class: "ft-games" }, element("h3", {}, "Your games"), ...rows);
  app.dialog.open("Statistics", [
    storageWarning(keeper),
    element("div", { class: "ft-statistics" }, detail, others.length > 0 && list),
  ]);
}

/**
 * @param {Results} results
 * @param {() => void} onclick
 */
function row(results, onclick) {
  const { played, won } = totalsOf(results);
  const meter = element("i");
  meter.style.setProperty("--share", `${(100 * won) / (played || 1)}%`);
  return element(
    "button",
    { type: "button", class: "fu-button", onclick },
    element("span", {}, results.title),
    element("small", {}, `${won} of ${played} won`),
    meter,
  );
}
