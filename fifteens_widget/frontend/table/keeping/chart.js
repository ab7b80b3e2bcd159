/** @import { Result } from "../../storage/types.d.ts" */

import { element } from "../../ui/dom.js";
import { phrase, plural } from "../../ui/phrases.js";
import { legend } from "./pieces.js";
import { percentText } from "./results.js";

const MOST_BARS = 30;

/**
 * A bar for each of the latest games. Its height is the win rate once that game was counted.
 * @param {{ played: number, won: number }} earlier
 * @param {Result[]} recent
 * @param {string[]} open
 */
export function chart(earlier, recent, open) {
  let { played, won } = earlier;
  const games = recent
    .filter(({ id, outcome }) => outcome === "won" || (outcome === "played" && !open.includes(id)))
    .map(({ outcome, helped }) => {
      played += 1;
      won += Number(outcome === "won");
      return { mark: outcome === "won" ? (helped ? "w" : "s") : "lost", rate: won / played };
    })
    .slice(-MOST_BARS);
  if (games.length === 0) {
    return element(
      "div",
      { class: "ft-no-chart" },
      phrase("Finish a game, and your chart starts here."),
    );
  }
  const bars = games.map(({ mark, rate }) => {
    const bar = element("i", { "data-mark": mark });
    bar.style.height = `${100 * rate}%`;
    return bar;
  });
  const wins = games.filter(({ mark }) => mark !== "lost").length;
  const label = plural(
    "You won {wins} of your last {count} game.",
    "You won {wins} of your last {count} games.",
    games.length,
    { wins },
  );
  return element(
    "div",
    {},
    element("h3", {}, phrase("Win rate, game by game")),
    element(
      "div",
      { class: "ft-chart", role: "img", "aria-label": label },
      element("div", {}, ...[100, 50, 0].map((tick) => element("span", {}, percentText(tick)))),
      element("div", {}, ...bars),
    ),
    legend([
      ["s", phrase("No hint or undo")],
      ["w", phrase("Won")],
      ["lost", phrase("Not won")],
    ]),
  );
}
