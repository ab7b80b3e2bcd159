// Personal bests: the list of them, and the word at a win that beats one.

/** @import { Best } from "../../storage/types.d.ts" */
/** @import { App } from "../app.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Keeper } from "./keeper.js" */

import { element, fill } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { phrase, phraseFor, plural } from "../../ui/phrases.js";
import { gradesOf, storageWarning, titleOf } from "./pieces.js";
import { bestsOf } from "./results.js";
import { clockText } from "./stopwatch.js";

/**
 * Times are shown only to a player who has asked for the timer.
 * @param {App} app
 * @param {Keeper} keeper
 */
export async function openBests(app, keeper) {
  const grades = await gradesOf(app);
  const { timer } = keeper.preferences;
  /** @type {(name: Child, best: Best | undefined) => Child} */
  const row = (name, best) => {
    if (!best) return null;
    const figures = [String(best.won), best.moves ? String(best.moves) : "–"];
    if (timer) figures.push(best.seconds ? clockText(best.seconds) : "–");
    const cells = figures.map((figure) => element("td", {}, figure));
    return element("tr", {}, element("th", { scope: "row" }, name), ...cells);
  };
  const rows = keeper.shelf.allResults.flatMap(({ id, kept }) => {
    const bests = bestsOf(kept);
    const graded = grades.map((grade) => row(grade.name, bests[grade.id]));
    return [row(titleOf(keeper, id, kept.title), bests.any), ...graded];
  });
  const names = [
    phrase("Game"),
    phraseFor("how many games", "Won"),
    phrase("Fewest moves"),
    timer && phrase("Time"),
  ];
  const heads = names.map((name) => name && element("th", { scope: "col" }, name));
  app.dialog.open(phrase("Personal bests"), [
    storageWarning(keeper),
    rows.some(Boolean)
      ? element("table", { class: "ft-bests" }, element("tr", {}, ...heads), ...rows)
      : element("p", { class: "ft-no-chart" }, phrase("Win a game to set your first best.")),
  ]);
}

/**
 * @param {App} app
 * @param {Keeper} keeper
 */
export function showNewBest(app, keeper) {
  const ribbon = element("div", { class: "ft-new-best", "aria-live": "polite" });
  app.areas.felt.append(ribbon);
  app.onChange(
    () => {
      const { moves, seconds } = app.snapshot.status === "won" ? keeper.beaten : {};
      const time = keeper.preferences.timer && seconds && clockText(seconds);
      return [moves && plural("{count} move", "{count} moves", moves), time].filter(Boolean);
    },
    (bests) => {
      const text = phrase("New best: {best}", { best: bests.join(" · ") });
      fill(ribbon, bests.length > 0 && element("span", { dir: "auto" }, icon("star"), text));
    },
  );
}
