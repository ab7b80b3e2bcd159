// The class as a whole. A name is a button with `data-pupil`, for the host to open that pupil.

/** @import { Child } from "../ui/dom.js" */
/** @import { ClassReport, CommonSlip, FactTally, PupilRow, Shown, SkillTally, SmallGroup } from "./shapes.d.ts" */

import { element } from "../ui/dom.js";
import { dotted, note, nothingYet, panel } from "../ui/panels.js";
import { phrase, plural } from "../ui/phrases.js";
import { checksPanel } from "./checks.js";
import {
  example,
  factTable,
  heading,
  markCell,
  pupilButton,
  scroller,
  standingKey,
  track,
} from "./pieces.js";

/**
 * Buttons that a host adds.
 * @typedef {object} Extras
 * @property {(group: SmallGroup) => Child} [forGroup]
 * @property {(answer: Shown) => Child} [forAnswer]
 */

/**
 * To be put in an element of class `fq-report`.
 * @param {ClassReport} report
 * @param {Extras} [extras]
 */
export function classPanels(report, extras = {}) {
  const { pupils, skills, slips, facts, groups, checks } = report;
  return [
    panel("grid", phrase("Pupils and skills"), ...grid(report)),
    groups.length > 0 &&
      panel("small-groups", phrase("Suggested small groups"), groupList(report, extras)),
    checksPanel(checks, pupils),
    panel("slips", phrase("Common slips"), slipList(slips, extras)),
    panel("facts", phrase("Addition facts"), ...heatMap(facts)),
    skills.length > 0 && panel("skills", phrase("Wrong answers by skill"), skillBars(skills)),
  ];
}

/** @param {number} count */
export function countOfPupils(count) {
  return plural("{count} pupil", "{count} pupils", count);
}

/** @param {ClassReport} report */
function grid({ pupils, skills }) {
  if (!pupils.length) return [nothingYet(phrase("No answers yet."))];
  const top = element(
    "tr",
    {},
    heading("col", phrase("Pupil")),
    heading("col", phrase("Right answers")),
    heading("col", phrase("With help")),
    ...skills.map(({ label }) => heading("col", label)),
  );
  const table = element(
    "table",
    { class: "fq-grid fq-class" },
    element("thead", {}, top),
    element("tbody", {}, ...pupils.map(row)),
  );
  return [scroller(phrase("Pupils and skills"), table), standingKey()];
}

/** @param {PupilRow} pupil */
function row(pupil) {
  const { id, right, tried, helped, marks } = pupil;
  return element(
    "tr",
    { "data-key": id },
    heading("row", pupilButton(pupil)),
    element("td", { class: "fq-figure", dir: "ltr" }, tried ? `${right}/${tried}` : ""),
    element("td", { class: "fq-figure" }, tried ? String(helped) : ""),
    ...marks.map(markCell),
  );
}

/**
 * @param {ClassReport} report
 * @param {Extras} extras
 */
function groupList({ groups, pupils }, { forGroup }) {
  const items = groups.map((group) =>
    element(
      "li",
      { "data-key": `${group.skill} ${group.pupils}` },
      element("h3", {}, group.label),
      note(dotted(phrase("Level {level}", { level: group.level }), group.slip)),
      element("p", {}, ...pupils.filter(({ id }) => group.pupils.includes(id)).map(pupilButton)),
      forGroup?.(group),
    ),
  );
  return element("ul", { class: "fq-groups" }, ...items);
}

/**
 * @param {CommonSlip[]} slips
 * @param {Extras} extras
 */
function slipList(slips, { forAnswer }) {
  if (!slips.length) return nothingYet(phrase("Slips appear here as pupils make them."));
  const items = slips.map(({ label, pupils, skill, times, example: latest }) =>
    element(
      "li",
      {},
      element("strong", {}, label),
      element("span", { class: "fk-tag" }, countOfPupils(pupils)),
      note(dotted(skill, plural("{count} time", "{count} times", times))),
      latest && element("div", { class: "fq-answer" }, example(latest), forAnswer?.(latest)),
    ),
  );
  return element("ul", { class: "fq-slips" }, ...items);
}

/** @param {SkillTally[]} skills */
function skillBars(skills) {
  const hardestFirst = [...skills].sort((a, b) => b.wrong / b.tried - a.wrong / a.tried);
  const rows = hardestFirst.map(({ label, tried, wrong }) =>
    element(
      "li",
      {},
      element("span", {}, label),
      track(wrong / tried),
      note(phrase("{part} of {whole}", { part: wrong, whole: tried })),
    ),
  );
  return element("ul", { class: "fq-bars" }, ...rows);
}

/** @param {FactTally[]} facts */
function heatMap(facts) {
  if (!facts.length) return [nothingYet(phrase("No answers yet."))];
  const caption = phrase("Wrong answers out of tries, for row + column");
  const levels = [
    phrase("none wrong"),
    phrase("up to a quarter"),
    phrase("up to half"),
    phrase("over half"),
  ].map((words, heat) => element("span", {}, element("i", { "data-heat": heat }), words));
  const key = element("div", { class: "fq-key fk-note" }, ...levels);
  return [note(caption), factTable(facts, factCell, caption), key];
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
