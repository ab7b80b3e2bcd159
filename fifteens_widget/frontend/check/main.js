// A check: one question at a time with no marking, and then how each went.

/** @import { Stage } from "../link/screen.js" */
/** @import { Command, Marked, Snapshot } from "./shapes.d.ts" */

import { screen, showPart } from "../link/screen.js";
import { showTask } from "../task/main.js";
import { button, linkButton, onPress } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { aboutPlace, header } from "../ui/header.js";
import { icon } from "../ui/icons.js";
import { morph } from "../ui/morph.js";
import { notice } from "../ui/notices.js";
import { phrase, plural } from "../ui/phrases.js";

/** @param {Stage<Snapshot, Command>} stage */
export function showCheck(stage) {
  const { line, host, signal } = stage;
  const [top, start] = [element("div"), element("div")];
  const bar = element("div", { class: "fq-bar" });
  const page = element("div", { class: "fq-page", tabindex: 0 });
  const task = element("div", { class: "fq-task" });
  host.append(element("div", { class: "fq-check" }, top, bar, page, task));
  start.append(button(phrase("Skip"), null, { icon: "step" }));

  function draw() {
    const check = line.snapshot;
    const { title, place, length, trouble } = check;
    const places = check.page.is_whole ? check.page.places : [];
    start.dataset.scene = String(place); // A second tap on Skip does not skip another.
    morph(top, [
      header({ places, here: "lessons", title: [element("h1", {}, title || "Fifteens")] }),
    ]);
    morph(bar, place < length ? progress(check) : []);
    morph(page, [trouble ? notice("warn", trouble) : place === length && results(check)]);
  }

  onPress(start, signal, () => line.send({ do: "skip" }));
  line.onChange(draw, signal);
  draw();
  showPart(stage, "task", task, (/** @type {Stage<any, any>} */ part) => showTask(part, { start }));
}

/** @param {Snapshot} check */
function progress({ place, length }) {
  const dots = Array.from({ length }, (_, n) =>
    element("i", { "data-is": n < place ? "past" : n === place && "now" }),
  );
  const where = phrase("Question {number} of {count}", { number: place + 1, count: length });
  return [
    element("div", { class: "fq-dots" }, ...dots),
    element("p", { role: "status" }, where),
    element(
      "p",
      { class: "fq-rule" },
      phrase("One try each. You will see the answers at the end."),
    ),
  ];
}

/** @param {Snapshot} check */
function results({ marked, page }) {
  const correct = marked.filter((each) => each.is_right).length;
  const score = plural("{correct} of {count} right", "{correct} of {count} right", marked.length, {
    correct,
  });
  const onward =
    page.is_whole && page.places.find(({ id }) => id === "lessons" || id === "assignment");
  return element(
    "section",
    { class: "fq-results fu-panel" },
    element("div", { role: "status" }, element("h2", {}, phrase("All done. Thank you!"))),
    correct > 0 && element("p", {}, score),
    element("ol", {}, ...marked.map(result)),
    onward &&
      linkButton(aboutPlace(onward.id).label, onward.href, {
        icon: "next",
        kind: "primary",
        big: true,
      }),
  );
}

/** @param {Marked} marked */
function result({ question, answer, is_right: isRight, worked }) {
  const sign = { role: "img", "aria-label": isRight ? phrase("Right") : phrase("Wrong answer") };
  return element(
    "li",
    { "data-right": isRight },
    element("span", sign, icon(isRight ? "tick" : "close")),
    element("p", {}, element("bdi", {}, question), !isRight && element("small", {}, worked)),
    element("b", {}, element("bdi", {}, answer)),
  );
}

export default screen(showCheck);
