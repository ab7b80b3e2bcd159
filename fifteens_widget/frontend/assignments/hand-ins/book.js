// One assignment's hand-ins: the class table and its report, or one child's answers.

/** @import { Book, Cell, ChildRow, Snapshot } from "./shapes.d.ts" */

import { classPanels } from "../../reports/class-report.js";
import { heading, pupilButton, scroller } from "../../reports/pieces.js";
import { pupilPanels } from "../../reports/pupil-report.js";
import { button } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { dotted, panel } from "../../ui/panels.js";
import { locale, phrase, plural } from "../../ui/phrases.js";

/**
 * @param {Snapshot} snapshot
 * @param {Book} book
 */
export function bookPanels({ stacks }, book) {
  const { rows, child, child_report: own } = book;
  const remove = tool(own ? phrase("Remove") : phrase("Remove all"), "bin", "remove");
  const bar = (/** @type {HTMLElement[]} */ ...tools) =>
    element("div", { class: "fq-wide fu-actions fa-book-bar", "data-scene": `${child}` }, ...tools);
  if (own) {
    const name = element("h2", {}, element("bdi", { translate: "no" }, own.name));
    const row = rows.filter(({ id }) => id === child);
    const back = tool(phrase("Back"), "back", "class");
    const panels = pupilPanels(own).map(shown);
    const answers = panels.filter((each) => each && each.id === "answers");
    return [bar(back, name, remove), table(book, row), ...new Set([...answers, ...panels])];
  }
  const options = stacks.map(({ id, title, count }) =>
    element("option", { value: id, translate: "no" }, `${title} (${count})`),
  );
  return [
    bar(
      element("select", { class: "fu-field", "aria-label": phrase("Assignment") }, ...options),
      tool(phrase("Table (CSV)"), "download", "table"),
      tool(phrase("Answers (CSV)"), "download", "answers"),
      remove,
    ),
    table(book, rows),
    ...classPanels(book.report),
  ].map(shown);
}

/** @param {unknown} panel */
function shown(panel) {
  return panel instanceof Element && panel;
}

/**
 * @param {string} label
 * @param {"bin" | "back" | "download"} name
 * @param {string} act
 */
function tool(label, name, act) {
  return button(label, null, { icon: name, attributes: { "data-act": act } });
}

/**
 * @param {Book} book
 * @param {ChildRow[]} rows
 */
function table({ columns }, rows) {
  const title = phrase("Handed in");
  const top = element(
    "tr",
    {},
    heading("col", phrase("Pupil")),
    ...columns.map((each) =>
      heading("col", each.title, element("small", {}, dotted(...each.details))),
    ),
    heading("col", phrase("Time")),
  );
  const lines = rows.map((row) =>
    element(
      "tr",
      { "data-key": row.key },
      heading("row", pupilButton(row)),
      ...row.cells.map(cell),
      element("td", {}, duration(row.cells.reduce((sum, { seconds }) => sum + seconds, 0))),
    ),
  );
  const parts = [element("thead", {}, top), element("tbody", {}, ...lines)];
  const made = panel(
    "fa-table",
    title,
    scroller(phrase("What to do"), element("table", {}, ...parts)),
  );
  made.classList.add("fq-wide");
  return made;
}

/** @param {Cell} cell */
function cell({ done, total, right, tried, won }) {
  if (total === 0) return element("td", { "data-state": "none" }, phrase("Not begun"));
  const isDone = done === total;
  const state = isDone
    ? [icon("tick"), phrase("Done")]
    : [phrase("{part} of {whole}", { part: done, whole: total })];
  const score = plural("{correct} of {count} right", "{correct} of {count} right", tried, {
    correct: right,
  });
  const result = won === null ? tried > 0 && score : won ? phrase("Won") : phrase("Not won");
  return element(
    "td",
    { "data-state": isDone ? "done" : "begun" },
    element("b", {}, ...state),
    " ",
    result && element("small", {}, result),
  );
}

/** @param {number} seconds */
function duration(seconds) {
  const [count, unit] = seconds < 60 ? [seconds, "second"] : [Math.round(seconds / 60), "minute"];
  return count.toLocaleString(locale(), { style: "unit", unit });
}
