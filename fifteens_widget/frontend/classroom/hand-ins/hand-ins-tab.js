// Hand-ins, and the question of whose one is when its name does not settle that.

/** @import { Stage } from "../../link/screen.js" */
/** @import { Command, Option, Snapshot, Unclaimed } from "./shapes.d.ts" */

import { showHandIns } from "../../assignments/hand-ins/hand-ins.js";
import { showPart } from "../../link/screen.js";
import { element } from "../../ui/dom.js";
import { morph } from "../../ui/morph.js";
import { notice } from "../../ui/notices.js";
import { nothingYet, panel } from "../../ui/panels.js";
import { phrase } from "../../ui/phrases.js";
import { commandForms, menu, row, submit } from "../forms.js";
import { areNamesHidden } from "../names.js";

/** @param {Stage<Snapshot, Command>} stage */
export function showHandInsTab(stage) {
  const { line, host, signal } = stage;
  const [asking, taken] = [element("div"), element("div")];
  host.append(element("div", { class: "fa-stack" }, asking, taken));
  commandForms(stage, draw);

  function draw() {
    const { unclaimed, pupils, problem } = line.snapshot;
    taken.hidden = areNamesHidden();
    if (taken.hidden) return morph(asking, [nothingYet(phrase("Names are hidden."))]);
    const questions = unclaimed.map((each) => question(each, pupils));
    morph(asking, [
      problem !== null && notice("bad", problem),
      questions.length > 0 && panel("unclaimed", phrase("Whose work is this?"), ...questions),
    ]);
  }

  line.onChange(draw, signal);
  draw();
  showPart(stage, "hand-ins", taken, showHandIns);
}

/**
 * @param {Unclaimed} handIn
 * @param {Option[]} pupils
 */
function question({ key, name, title, likely }, pupils) {
  const options = [
    ...likely,
    { value: "new", label: phrase("A new pupil") },
    { value: "nobody", label: phrase("Nobody in this class") },
    ...pupils.filter(({ value }) => !likely.some((each) => each.value === value)),
  ];
  return element(
    "form",
    { class: "fk-form", "data-do": "claim", "data-key": key },
    element("input", { type: "hidden", name: "hand_in", value: key }),
    element("p", { translate: "no" }, element("b", {}, element("bdi", {}, name)), " · ", title),
    row(menu("pupil", phrase("Pupil"), options), submit(phrase("Save"), "primary")),
  );
}
