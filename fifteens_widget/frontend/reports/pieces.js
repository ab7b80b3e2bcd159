// What every report is built from.

/** @import { Child } from "../ui/dom.js" */
/** @import { Mark, Shown } from "./shapes.d.ts" */

import { element } from "../ui/dom.js";
import { note } from "../ui/panels.js";
import { locale, phrase, phraseFor } from "../ui/phrases.js";

/** @typedef {Mark["standing"]} Standing */

const SIGNS = { secure: "✓", shaky: "!", "not-enough": "·" };

/** @param {Standing} standing */
export function standingName(standing) {
  return {
    // Translators: said of a skill or a sum, not of a pupil.
    secure: phraseFor("skill", "Secure"),
    // Translators: said of a skill or a sum, not of a pupil.
    shaky: phraseFor("skill", "Shaky"),
    // Translators: there are too few answers to judge by.
    "not-enough": phraseFor("skill", "Not enough yet"),
  }[standing];
}

/** @param {Standing} standing */
export function sign(standing) {
  return element("b", { "aria-hidden": true }, SIGNS[standing]);
}

/** @param {Standing} standing */
export function badge(standing) {
  const attributes = { class: "fq-badge", "data-standing": standing };
  return element("span", attributes, sign(standing), standingName(standing));
}

/** @param {Mark | null | undefined} mark */
export function markCell(mark) {
  if (!mark) return element("td");
  const name = standingName(mark.standing);
  return element(
    "td",
    { "data-standing": mark.standing, title: name },
    sign(mark.standing),
    element("span", { class: "fu-spoken" }, name),
    element("small", { dir: "ltr" }, `${mark.unaided}/${mark.questions}`),
  );
}

export function standingKey() {
  const standings = /** @type {Standing[]} */ (Object.keys(SIGNS));
  const rule = phrase(
    "Numbers show questions right first time, with no help. Secure takes 80% of recent ones, on more than one day.",
  );
  return element("div", { class: "fq-key" }, ...standings.map(badge), note(rule));
}

/**
 * A table of `row + column`, just large enough for its facts.
 * @template {{ first: number, second: number }} Fact
 * @param {Fact[]} facts
 * @param {(fact: Fact | undefined) => Node} cell
 * @param {string} caption
 */
export function factTable(facts, cell, caption) {
  const asked = facts.flatMap(({ first, second }) => [first, second]).filter((n) => n <= 25);
  const low = Math.max(0, Math.min(1, ...asked));
  const addends = Array.from({ length: Math.max(9, ...asked) - low + 1 }, (_, n) => low + n);
  const bySum = new Map(facts.map((fact) => [`${fact.first}+${fact.second}`, fact]));
  const rows = addends.map((first) =>
    element(
      "tr",
      {},
      heading("row", String(first)),
      ...addends.map((second) => cell(bySum.get(`${first}+${second}`))),
    ),
  );
  const top = element("tr", {}, ...["+", ...addends].map((n) => heading("col", String(n))));
  const attributes = { class: "fq-grid fq-facts", dir: "ltr", "aria-label": caption };
  return scroller(caption, element("table", attributes, top, ...rows));
}

/**
 * @param {"row" | "col"} scope
 * @param {Child[]} contents
 */
export function heading(scope, ...contents) {
  return element("th", { scope }, ...contents);
}

/**
 * A wide table scrolls by itself, with the keyboard too.
 * @param {string} label
 * @param {Node} table
 */
export function scroller(label, table) {
  const attributes = { class: "fq-scroller", role: "group", "aria-label": label, tabindex: 0 };
  return element("div", attributes, table);
}

/**
 * @param {{ id: number, name: string }} pupil
 */
export function pupilButton({ id, name }) {
  const attributes = { type: "button", class: "fq-name", "data-pupil": id };
  return element("button", attributes, element("bdi", { translate: "no" }, name));
}

/** @param {Pick<Shown, "question" | "answer"> & { right?: boolean }} answer */
export function example({ question, answer, right }) {
  return element(
    "p",
    { class: "fq-example", "data-right": right },
    element("bdi", {}, question),
    " ",
    element("b", {}, right ? "✓\u00a0" : "✗\u00a0", element("bdi", {}, answer)),
  );
}

/**
 * @param {number} share
 * @param {[number, number]} [interval]
 */
export function track(share, interval) {
  const span = (/** @type {number} */ from, /** @type {number} */ to) =>
    `inset-inline: ${100 * from}% ${100 * (1 - to)}%`;
  return element(
    "span",
    { class: "fq-track", "aria-hidden": true },
    element("i", { class: "fq-share", style: span(0, share) }),
    interval && element("i", { class: "fq-whisker", style: span(...interval) }),
  );
}

/** @param {number} share */
export function percent(share, places = 0) {
  return share.toLocaleString(locale(), { style: "percent", minimumFractionDigits: places });
}

/** @param {string} day as in 2026-09-01 */
export function dayName(day) {
  return new Date(`${day}T12:00`).toLocaleDateString(locale(), { day: "numeric", month: "short" });
}
