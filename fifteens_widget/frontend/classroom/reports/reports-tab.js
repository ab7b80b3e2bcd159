// The class's work in a period.

/** @import { Stage } from "../../link/screen.js" */
/** @import { Command, Snapshot } from "./shapes.d.ts" */

import { linkButton } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { morph } from "../../ui/morph.js";
import { phrase } from "../../ui/phrases.js";
import { chartPanels } from "../charts.js";
import { href, menu, row } from "../forms.js";

/** @param {Stage<Snapshot, Command>} stage */
export function showReports({ line, host, signal }) {
  const draw = () => {
    const { period } = line.snapshot;
    const periods = [
      { value: "today", label: phrase("Today") },
      { value: "all", label: phrase("All time") },
    ];
    const file = (/** @type {string} */ label, /** @type {string} */ path) =>
      linkButton(label, href(path, { period }), {
        icon: "download",
        attributes: { download: true },
      });
    morph(host, [
      row(
        menu("period", phrase("Period"), periods),
        file(phrase("Answers CSV"), "/teacher/answers.csv"),
        file(phrase("Games CSV"), "/teacher/games.csv"),
      ),
      element("div", { class: "fk-panels" }, ...chartPanels(line.snapshot)),
    ]);
  };
  const choose = (/** @type {any} */ { target }) =>
    line.send({ do: "period", period: target.value });
  host.addEventListener("change", choose, { signal });
  line.onChange(draw, signal);
  draw();
}
