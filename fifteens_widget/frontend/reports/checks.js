// Scores before and after a lesson.

/** @import { CheckChange, Score, Sittings } from "./shapes.d.ts" */

import { element } from "../ui/dom.js";
import { dotted, note, panel } from "../ui/panels.js";
import { phrase, phraseFor, plural } from "../ui/phrases.js";
import { dayName, percent, pupilButton, track } from "./pieces.js";

/** @typedef {{ id: number, name: string }} Named */

/**
 * @param {CheckChange[]} checks
 * @param {Named[]} [pupils] left out on one pupil's own page
 */
export function checksPanel(checks, pupils) {
  const items = checks.map((check) =>
    element(
      "li",
      { "data-key": check.label },
      element("h3", {}, dotted(check.label, dayName(check.day))),
      ...(pupils ? ofClass(check, pupils) : [bars(check.pupils[0])]),
    ),
  );
  const list = element("ul", { class: "fq-checks" }, ...items);
  return checks.length > 0 && panel("checks", phrase("Before and after"), list);
}

/**
 * @param {CheckChange} check
 * @param {Named[]} pupils
 */
function ofClass(check, pupils) {
  const each = pupils.map((pupil) => {
    const sat = check.pupils.find((sittings) => sittings.pupil === pupil.id);
    return sat && element("li", {}, pupilButton(pupil), change(sat));
  });
  const paired = plural("{count} pupil took both", "{count} pupils took both", check.paired);
  return [
    check.paired > 0 && bars(check),
    note(paired),
    element("ul", { class: "fq-sittings" }, ...each),
  ];
}

/** @param {Omit<Sittings, "pupil">} sittings */
function bars({ before, after }) {
  const bar = (/** @type {string} */ label, /** @type {Score | null} */ score) => {
    if (!score) return null;
    const share = score.right / score.questions;
    const part = phrase("{part} of {whole}", { part: score.right, whole: score.questions });
    const figure = element("span", {}, element("strong", {}, percent(share)), note(part));
    return element("li", {}, element("span", {}, label), track(share), figure);
  };
  return element(
    "ul",
    { class: "fq-bars" },
    bar(phraseFor("check", "Before"), before),
    bar(phraseFor("check", "After"), after),
  );
}

/** @param {Sittings} sittings */
function change({ before, after }) {
  const written = (/** @type {Score | null} */ score) =>
    score ? `${score.right}/${score.questions}` : "–";
  const gain =
    before && after ? after.right / after.questions - before.right / before.questions : 0;
  const way = Math.sign(gain);
  const arrow = ["↘", "→", "↗"][way + 1];
  const words = `${written(before)} ${arrow} ${written(after)}`;
  return element("span", { dir: "ltr", "data-way": way }, words);
}
