// The class as a whole: slips, skills, addition facts and pooled games.

import { element } from "../../frontend/ui/dom.js";
import { counted, example, nothingYet } from "./words.js";

/** @typedef {import("./state.js").State} State */

const HEAT = ["none wrong", "up to a quarter", "up to half", "over half"];
const LARGEST_ADDEND = 20;

/** @param {State["slips"]} slips */
export function slipList(slips) {
  if (!slips.length) return nothingYet("Slips appear here as pupils make them.");
  const items = slips.map((slip) =>
    element(
      "li",
      {},
      element("strong", {}, slip.label),
      element("span", { class: "badge" }, counted(slip.pupils, "pupil")),
      element("span", { class: "note" }, `${slip.skill} · ${counted(slip.times, "time")}`),
      example(slip),
    ),
  );
  return element("ul", { class: "slips" }, ...items);
}

/** @param {State["skills"]} skills */
export function skillBars(skills) {
  if (!skills.length) return nothingYet("No answers yet.");
  const rows = skills.map(({ skill, tried, wrong }) =>
    element(
      "li",
      {},
      element("span", {}, skill),
      track(wrong / tried),
      element("span", { class: "note" }, `${wrong} of ${tried}`),
    ),
  );
  return element("ul", { class: "bars skills" }, ...rows);
}

/** @param {State["facts"]} facts */
export function heatMap(facts) {
  const asked = facts.flatMap(({ first, second }) => [first, second]);
  const low = Math.max(0, Math.min(1, ...asked));
  const high = Math.min(LARGEST_ADDEND, Math.max(9, ...asked));
  const addends = Array.from({ length: high - low + 1 }, (_, n) => low + n);
  const heading = (/** @type {unknown} */ text, /** @type {string} */ scope) =>
    element("th", { scope }, String(text));
  const rows = addends.map((first) =>
    element(
      "tr",
      {},
      heading(first, "row"),
      ...addends.map((second) =>
        factCell(facts.find((fact) => fact.first === first && fact.second === second)),
      ),
    ),
  );
  return element(
    "div",
    {},
    element(
      "table",
      { class: "heat" },
      element("caption", { class: "note" }, "Wrong answers out of tries, for row + column"),
      element("tr", {}, ...["+", ...addends].map((addend) => heading(addend, "col"))),
      ...rows,
    ),
    element(
      "ul",
      { class: "legend note" },
      ...HEAT.map((words, heat) => element("li", {}, element("i", { "data-heat": heat }), words)),
    ),
  );
}

/** @param {State["facts"][number] | undefined} fact */
function factCell(fact) {
  if (!fact) return element("td");
  const { first, second, wrong, tried } = fact;
  const heat = [0, 0.25, 0.5, 1].findIndex((limit) => wrong / tried <= limit);
  const title = `${first} + ${second}: ${wrong} wrong out of ${tried}`;
  return element(
    "td",
    { "data-heat": heat, title },
    element("b", {}, String(wrong)),
    element("small", {}, `/${tried}`),
  );
}

/** @param {State["pool"]} pool */
export function poolChart(pool) {
  if (!pool.length) {
    return nothingYet("Finished games, and the simulations of lesson 8, are pooled here.");
  }
  const rows = pool.map(({ game, strategy, wins, games, pupils, interval }) =>
    element(
      "li",
      {},
      element("span", {}, element("strong", {}, game), `, ${strategy}`),
      track(wins / games, interval),
      element(
        "span",
        {},
        element("strong", {}, `${((100 * wins) / games).toFixed(1)}% `),
        element(
          "span",
          { class: "note" },
          `${wins.toLocaleString("en-GB")} of ${counted(games, "game")}, ${counted(pupils, "pupil")}`,
        ),
      ),
    ),
  );
  return element(
    "div",
    {},
    element("ul", { class: "bars pool" }, ...rows),
    element(
      "p",
      { class: "note" },
      "A bar is the share of games won. Its whisker is the 95% interval, which narrows as games are added.",
    ),
  );
}

/**
 * @param {number} share
 * @param {[number, number]} [interval]
 */
function track(share, interval) {
  const span = (/** @type {number} */ from, /** @type {number} */ to) =>
    `left: ${100 * from}%; width: ${100 * (to - from)}%`;
  return element(
    "span",
    { class: "track", "aria-hidden": true },
    element("i", { class: "share", style: span(0, share) }),
    interval && element("i", { class: "whisker", style: span(...interval) }),
  );
}
