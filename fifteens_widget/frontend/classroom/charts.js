// The class as a whole: slips, skills, addition facts and pooled games.

/** @import { CommonSlip, FactTally, Pooled, SkillTally, ReportsView } from "./reports/shapes.d.ts" */

import { element } from "../ui/dom.js";
import { locale, phrase, plural } from "../ui/phrases.js";
import { dotted, example, note, nothingYet, panel } from "./panels.js";

const LARGEST_ADDEND = 20;

/** @param {ReportsView} work */
export function chartPanels({ slips, facts, skills, pool }) {
  return [
    panel("slips", phrase("Common slips"), slipList(slips)),
    panel("facts", phrase("Addition facts"), heatMap(facts), heatKey()),
    panel("skills", phrase("Wrong answers by skill"), skillBars(skills)),
    panel("pool", phrase("Luck or skill? The class’s wins, pooled"), ...poolChart(pool)),
  ];
}

/** @param {number} count */
function countOfPupils(count) {
  return plural("{count} pupil", "{count} pupils", count);
}

/** @param {CommonSlip[]} slips */
function slipList(slips) {
  if (!slips.length) return nothingYet(phrase("Slips appear here as pupils make them."));
  const items = slips.map((slip) =>
    element(
      "li",
      {},
      element("strong", {}, slip.label),
      element("span", { class: "fk-tag" }, countOfPupils(slip.pupils)),
      note(dotted(slip.skill, plural("{count} time", "{count} times", slip.times))),
      example(slip),
    ),
  );
  return element("ul", { class: "fk-slips" }, ...items);
}

/** @param {SkillTally[]} skills */
function skillBars(skills) {
  if (!skills.length) return nothingYet(phrase("No answers yet."));
  const rows = skills.map(({ skill, tried, wrong }) =>
    element(
      "li",
      {},
      element("span", {}, skill),
      track(wrong / tried),
      note(phrase("{part} of {whole}", { part: wrong, whole: tried })),
    ),
  );
  return element("ul", { class: "fk-bars" }, ...rows);
}

/** @param {FactTally[]} facts */
function heatMap(facts) {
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
    "table",
    { class: "fk-heat" },
    element(
      "caption",
      { class: "fk-note" },
      phrase("Wrong answers out of tries, for row + column"),
    ),
    element("tr", {}, ...["+", ...addends].map((addend) => heading(addend, "col"))),
    ...rows,
  );
}

function heatKey() {
  const levels = [
    phrase("none wrong"),
    phrase("up to a quarter"),
    phrase("up to half"),
    phrase("over half"),
  ].map((words, heat) => element("li", {}, element("i", { "data-heat": heat }), words));
  return element("ul", { class: "fk-key fk-note" }, ...levels);
}

/** @param {FactTally | undefined} fact */
function factCell(fact) {
  if (!fact) return element("td");
  const { wrong, tried } = fact;
  const heat = [0, 0.25, 0.5, 1].findIndex((limit) => wrong / tried <= limit);
  const title = plural(
    "{first} + {second}: {count} wrong out of {tried}",
    "{first} + {second}: {count} wrong out of {tried}",
    wrong,
    { ...fact },
  );
  return element(
    "td",
    { "data-heat": heat, title },
    element("b", {}, String(wrong)),
    element("small", {}, `/${tried}`),
  );
}

/** @param {Pooled[]} pool */
function poolChart(pool) {
  if (!pool.length) {
    return [
      nothingYet(phrase("Finished games, and the simulations of lesson 8, are pooled here.")),
    ];
  }
  const share = new Intl.NumberFormat(locale(), { style: "percent", minimumFractionDigits: 1 });
  const rows = pool.map(({ game, strategy, wins, games, pupils, interval }) => {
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
        element("strong", {}, share.format(wins / games)),
        note(dotted(won, countOfPupils(pupils))),
      ),
    );
  });
  const key = phrase(
    "A bar is the share of games won. Its whisker is the 95% interval, which narrows as games are added.",
  );
  return [element("ul", { class: "fk-bars" }, ...rows), note(key)];
}

/**
 * @param {number} share
 * @param {[number, number]} [interval]
 */
function track(share, interval) {
  const span = (/** @type {number} */ from, /** @type {number} */ to) =>
    `inset-inline: ${100 * from}% ${100 * (1 - to)}%`;
  return element(
    "span",
    { class: "fk-track", "aria-hidden": true },
    element("i", { class: "fk-share", style: span(0, share) }),
    interval && element("i", { class: "fk-whisker", style: span(...interval) }),
  );
}
