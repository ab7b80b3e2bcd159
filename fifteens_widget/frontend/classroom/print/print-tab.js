// Worksheets, the mat and the cards, as files to print.

/** @import { Stage } from "../../link/screen.js" */
/** @import { PrintView, Snapshot } from "./shapes.d.ts" */

import { element } from "../../ui/dom.js";
import { morph } from "../../ui/morph.js";
import { panel } from "../../ui/panels.js";
import { languageAttributes, phrase, phraseFor } from "../../ui/phrases.js";
import { field, labelled, menu, paperMenu, row, submit } from "../forms.js";

/** @param {Stage<Snapshot, unknown>} stage */
export function showPrint({ line, host, signal }) {
  const draw = () => morph(host, [element("div", { class: "fk-panels" }, printing(line.snapshot))]);
  line.onChange(draw, signal);
  draw();
}

/** @param {PrintView} view */
function printing({ sheets, mats }) {
  const levels = ["1", "2", "3"].map((value) => ({ value, label: value }));
  const instead = (/** @type {string} */ file) => ({ formaction: file, formnovalidate: true });
  const seeds = { type: "number", min: 0, max: 999_999_999, value: 1, required: true };
  return panel(
    "print",
    phraseFor("heading", "Print"),
    element(
      "form",
      { class: "fk-form", action: "/teacher/worksheet.pdf" },
      element("input", { type: "hidden", name: "lang", value: languageAttributes().lang }),
      labelled(menu("lesson", phrase("Worksheet for"), sheets)),
      row(
        labelled(menu("level", phrase("Level"), levels, {}, "2")),
        field("seed", phrase("Sheet no."), seeds),
        labelled(paperMenu()),
      ),
      submit(phrase("Worksheet with answers"), "primary"),
      labelled(menu("game", phrase("Mat for"), mats)),
      row(
        submit(phrase("Desk mat"), "plain", instead("/teacher/mat.pdf")),
        submit(phrase("Cut-out cards"), "plain", instead("/teacher/cards.pdf")),
      ),
    ),
  );
}
