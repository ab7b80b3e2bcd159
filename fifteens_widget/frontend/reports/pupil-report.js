// One pupil's page.

/** @import { Extras } from "./class-report.js" */
/** @import { AtTheTable, OwnSlip, PupilReport, Shown, SkillMark, Week } from "./shapes.d.ts" */

import { element } from "../ui/dom.js";
import { dotted, note, nothingYet, panel } from "../ui/panels.js";
import { locale, phrase, plural } from "../ui/phrases.js";
import { checksPanel } from "./checks.js";
import {
  badge,
  dayName,
  example,
  factTable,
  markCell,
  percent,
  standingKey,
  standingName,
} from "./pieces.js";

/**
 * To be put in an element of class `fq-report`, under the pupil's name.
 * @param {PupilReport} report
 * @param {Extras} [extras]
 */
export function pupilPanels(report, extras = {}) {
  const { skills, facts, slips, weeks, checks, play, answers } = report;
  const sums = phrase("Addition facts");
  return [
    panel("own-skills", phrase("Skills"), ...skillList(report)),
    skills.length > 0 && panel("own-slips", phrase("Slips"), slipList(slips, extras)),
    facts.length > 0 && panel("own-facts", sums, factTable(facts, markCell, sums)),
    weeks.length > 1 && panel("weeks", phrase("Week by week"), ...weekChart(weeks)),
    checksPanel(checks),
    Object.values(play).some(Boolean) && panel("play", phrase("At the table"), figures(play)),
    answers.length > 0 && panel("answers", phrase("Latest answers"), answerList(answers, extras)),
  ];
}

/** @param {PupilReport} report */
function skillList({ skills, right, tried }) {
  if (!skills.length) return [nothingYet(phrase("No answers yet."))];
  const score = plural("{correct} of {count} right", "{correct} of {count} right", tried, {
    correct: right,
  });
  return [note(score), element("ul", { class: "fq-skills" }, ...skills.map(skill)), standingKey()];
}

/** @param {SkillMark} mark */
function skill({ label, standing, was, unaided, questions }) {
  const earlier = phrase("Four weeks earlier: {standing}", { standing: standingName(was) });
  return element(
    "li",
    {},
    element("div", {}, label, was !== standing && was !== "not-enough" && note(earlier)),
    element("span", { class: "fk-note", dir: "ltr" }, `${unaided}/${questions}`),
    badge(standing),
  );
}

/**
 * @param {OwnSlip[]} slips
 * @param {Extras} extras
 */
function slipList(slips, { forAnswer }) {
  if (!slips.length) return nothingYet(phrase("Slips appear here as pupils make them."));
  const items = slips.map(({ label, times, examples }) =>
    element(
      "li",
      {},
      element("strong", {}, label),
      element("span", { class: "fk-tag" }, plural("{count} time", "{count} times", times)),
      ...examples.map((each) =>
        element("div", { class: "fq-answer" }, example(each), forAnswer?.(each)),
      ),
    ),
  );
  return element("ul", { class: "fq-slips" }, ...items);
}

/** @param {Week[]} weeks */
function weekChart(weeks) {
  const columns = weeks.map(({ monday, questions, unaided }) => {
    const share = questions ? unaided / questions : 0;
    return element(
      "li",
      { title: phrase("{part} of {whole}", { part: unaided, whole: questions }) },
      element("b", {}, questions ? percent(share) : "–"),
      element("i", { style: `height: ${15 * share}rem` }),
      element("small", {}, dayName(monday)),
    );
  });
  const caption = phrase("Right first time, with no help");
  return [note(caption), element("ol", { class: "fq-weeks", tabindex: 0 }, ...columns)];
}

/** @param {AtTheTable} play */
function figures({ games, won, sets, overshoots, mixed, hints }) {
  const figure = (/** @type {string} */ label, /** @type {unknown} */ value) =>
    element("div", {}, element("dt", {}, label), element("dd", { dir: "ltr" }, String(value)));
  return element(
    "dl",
    { class: "fq-figures" },
    figure(phrase("Games won"), `${won}/${games}`),
    figure(phrase("Sets made"), sets),
    // Translators: times that a card took the pile past its total.
    figure(phrase("Overshoots"), overshoots),
    // Translators: times that high and low cards were put on one pile.
    figure(phrase("Mixed piles"), mixed),
    figure(phrase("Hints"), hints),
  );
}

/**
 * @param {Shown[]} answers
 * @param {Extras} extras
 */
function answerList(answers, { forAnswer }) {
  const clock = new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeStyle: "short" });
  const items = answers.map((each) => {
    const about = [clock.format(1000 * each.at), each.skill, each.help && phrase("With help")];
    return element(
      "li",
      { class: "fq-answer" },
      element("div", {}, example(each), note(dotted(...about, each.slip))),
      !each.right && forAnswer?.(each),
    );
  });
  return element("ol", { class: "fq-answers" }, ...items);
}
