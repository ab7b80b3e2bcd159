// One step in its own cell.
/** @import { Stage } from "../link/screen.js" */
/** @import { Envelope } from "../link/types.d.ts" */
/** @import { StepView } from "./shapes.d.ts" */

import { screen, showPart } from "../link/screen.js";
import { showTask } from "../task/main.js";
import { button, onPress } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { morph } from "../ui/morph.js";
import { phrase } from "../ui/phrases.js";

/**
 * @param {Stage<StepView & Envelope, { do: "clear" }>} stage
 * @param {typeof showTask} [view]
 */
export function showStep(stage, view = showTask) {
  const { line, host, signal } = stage;
  const top = element("div", { class: "fl-caption" });
  const box = element("div", { class: "fl-box" });
  host.append(element("div", { class: "fl-cell" }, top, box));
  const draw = () => {
    const { number, title, is_done: isDone, has_work: hasWork, parts } = line.snapshot;
    box.dataset.kind = parts.task.kind;
    morph(top, [
      element("span", {}, number ? phrase("Step {number}: {title}", { number, title }) : title),
      isDone && element("span", { class: "fl-badge" }, icon("tick"), phrase("Done")),
      button(phrase("Try it afresh"), null, {
        icon: "restart",
        kind: "quiet",
        attributes: { "aria-disabled": !hasWork },
      }),
    ]);
  };
  onPress(top, signal, () => line.send({ do: "clear" }));
  line.onChange(draw, signal);
  draw();
  showPart(stage, "task", box, view);
}

export default screen(showStep);
