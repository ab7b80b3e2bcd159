/** @import { Result } from "../../storage/types.d.ts" */

import { element } from "../../ui/dom.js";
import { counted, legend } from "./pieces.js";

const MOST_BARS = 30;

/**
 * A bar for each of the latest games. Its height is the win rate once that game was counted.
 * @param {{ played: number, won: number }} earlier
 * @param {Result[]} recent
 * @param {string | null} unfinished
 */
export function chart(earlier, recent, unfinished) {
  let { played, won } = earlier;
  const games = recent
    .filter(({ id, outcome }) => outcome === "won" || (outcome === "played" && id !== unfinished))
    .map(({ outcome, helped }) => {
      played += 1;
      won += Number(outcome === "won");
      return { mark: outcome === "won" ? (helped ? "w" : "s") : "lost", rate: won / played };
    })
    .slice(-MOST_BARS);
  if (games.length === 0) {
    return element("div", { class: "ft-no-chart" }, "Finish a game, and your chart starts here.");
  }
  const bars = games.map(({ mark, rate }) => {
    const bar = element("i", { "data-mark": mark });
    bar.style.height = `${100 * rate}%`;
    return bar;
  });
  const wins = games.filter(({ mark }) => mark !== "lost").length;
  const label = `You won ${wins} of your last ${counted(games.length, "game")}.`;
  return element(
    "div",
    {},
    element("h3", {}, "Win rate, game by game"),
    element(
      "div",
      { class: "ft-chart", role: "img", "aria-label": label },
      element("div", {}, ...["100%", "50%", "0%"].map((tick) => element("span", {}, tick))),
      element("div", {}, ...bars),
    ),
    legend([
      ["s", "No hint or undo"],
      ["w", "Won"],
      ["lost", "Not won"],
    ]),
  );
}
