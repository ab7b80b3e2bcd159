// A card for each pupil. Cards keep their order, so that nobody is ranked.

import { element } from "../../frontend/ui/dom.js";
import { counted, example, nothingYet } from "./words.js";

/** @typedef {import("./state.js").Pupil} Pupil */

const BADGES = { working: "", stuck: "Stuck", quiet: "Quiet", finished: "✓ Done", away: "Away" };

/**
 * The pupils in the order shown. Hidden names are numbered in an order that gives nothing away.
 * @param {Pupil[]} pupils
 * @param {boolean} hideNames
 * @returns {Pupil[]}
 */
export function inOrder(pupils, hideNames) {
  const key = hideNames ? "alias" : "name";
  const sorted = [...pupils].sort((a, b) => a[key].localeCompare(b[key], [], { numeric: true }));
  return hideNames ? sorted.map((pupil, n) => ({ ...pupil, name: `Pupil ${n + 1}` })) : sorted;
}

/**
 * @param {Pupil[]} pupils
 * @param {number} seats
 */
export function headcount(pupils, seats) {
  const count = (/** @type {Pupil["state"]} */ state) =>
    pupils.filter((pupil) => pupil.state === state).length;
  const parts = [
    `${pupils.length - count("away")} here`,
    count("stuck") && `${count("stuck")} stuck`,
    count("finished") && `${count("finished")} done`,
    counted(seats, "seat"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Pupil[]} pupils */
export function pupilCards(pupils) {
  if (!pupils.length) {
    return nothingYet("Nobody has joined yet. Put the join page on the projector.");
  }
  const here = pupils.filter((pupil) => pupil.state !== "away");
  const away = pupils.filter((pupil) => pupil.state === "away");
  return element("ul", { class: "pupils" }, ...[...here, ...away].map(card));
}

/** @param {Pupil} pupil */
function card(pupil) {
  const badge = BADGES[pupil.state];
  return element(
    "li",
    { class: "pupil", "data-state": pupil.state },
    element(
      "div",
      { class: "pupil-top" },
      element("h3", { title: pupil.name }, element("bdi", {}, pupil.name)),
      badge && element("span", { class: "badge" }, badge),
    ),
    pupil.step && steps(pupil.step),
    // Two lines either way, so that the cards do not jump about as slips come and go.
    ...(pupil.slip
      ? [line(pupil.slip.label || "Wrong answer", "slip"), example(pupil.slip)]
      : [line(pupil.place), line(score(pupil), "note")]),
  );
}

/**
 * @param {string} text
 * @param {string} [style]
 */
function line(text, style = "") {
  return element("p", { class: `line ${style}`, title: text }, text);
}

/** @param {NonNullable<Pupil["step"]>} step */
function steps({ step, steps, title }) {
  const marks = Array.from({ length: steps }, (_, n) =>
    element("i", { class: n < step ? "past" : n === step && "now" }),
  );
  const words = step < steps && element("span", { class: "note" }, `Step ${step + 1}/${steps}`);
  return element("div", { class: "steps", title }, ...marks, words);
}

/** @param {Pupil} pupil */
function score({ step, tried, correct, played, won }) {
  const parts = [
    tried && `${correct} of ${tried} right`,
    !step && played && `${won} of ${played} won`,
  ];
  return parts.filter(Boolean).join(" · ");
}
