// The whiteboard: choose a step, a deal or a wrong answer, which then has the whole page.

/** @import { Stage } from "../../link/screen.js" */
/** @import { Form } from "../forms.js" */
/** @import { Command, Snapshot, WrongAnswer } from "./shapes.d.ts" */

import { showTaskWithWork } from "../../lesson/work.js";
import { showPart } from "../../link/screen.js";
import { example } from "../../reports/pieces.js";
import { showTable } from "../../table/main.js";
import { button } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { morph } from "../../ui/morph.js";
import { dotted, note, nothingYet, panel } from "../../ui/panels.js";
import { phrase, plural } from "../../ui/phrases.js";
import { commandForms, gameFields, labelled, menu, onCommands, sends, submit } from "../forms.js";

/** @param {Stage<Snapshot, Command>} stage */
export function showBoard(stage) {
  const { line, host, signal, frame } = stage;
  const choices = element("div", { class: "fk-panels" });
  const [bar, said] = [element("div", { class: "fk-board-bar" }), element("div")];
  const task = element("div", { class: "fk-board-work" });
  const table = element("div", { class: "fk-board-work" });
  const board = element("div", { class: "fk-board" }, bar, said, task, table);
  host.append(choices, board);
  let wasShowing = false;

  const draw = () => {
    const view = line.snapshot;
    const { is_showing: isShowing, discussed } = view;
    [choices.hidden, board.hidden] = [isShowing, !isShowing];
    frame.root.toggleAttribute("data-board", isShowing);
    board.toggleAttribute("data-only-words", Object.keys(view.parts).length === 0);
    if (!isShowing) morph(choices, panels(view, form, host));
    morph(bar, isShowing ? controls(view) : []);
    morph(said, [discussed && discussion(discussed, "task" in view.parts)]);
    const steps = bar.querySelector("select");
    if (steps && line.pending.length === 0) steps.value = String(view.step);
    if (!wasShowing && isShowing) bar.querySelector("button")?.focus();
    wasShowing = isShowing;
  };

  const form = commandForms({ ...stage, host: choices }, draw);
  onCommands(choices, stage);
  onCommands(bar, stage);
  bar.addEventListener("change", ({ target }) =>
    line.send({ do: "go", step: Number(/** @type {HTMLSelectElement} */ (target).value) }),
  );
  choices.addEventListener("change", draw);
  signal.addEventListener("abort", () => frame.root.removeAttribute("data-board"));
  line.onChange(draw, signal);
  draw();
  showPart(stage, "task", task, (/** @type {Stage<any, any>} */ part) => showTaskWithWork(part));
  showPart(stage, "table", table, showTable);
}

/** @type {(view: Snapshot, form: Form, host: HTMLElement) => HTMLElement[]} */
function panels({ lessons, games, wrong }, form, host) {
  const show = () => submit(phrase("Show"), "primary");
  const answers = wrong.length
    ? element("ul", { class: "fk-wrong" }, ...wrong.map(wrongAnswer))
    : nothingYet(phrase("Slips appear here as pupils make them."));
  return [
    panel(
      "model",
      phrase("Show it large"),
      note(phrase("Work it through for the class. Nothing is recorded.")),
      lessons.length > 0 &&
        form("lesson", labelled(menu("page", phrase("Lesson"), lessons)), show()),
      form("deal", ...gameFields(games, host), show()),
    ),
    panel("wrong", phrase("Today’s wrong answers, without names"), answers),
  ];
}

/** @param {WrongAnswer} wrong */
function wrongAnswer(wrong) {
  const pupils = plural("{count} pupil", "{count} pupils", wrong.pupils);
  return element(
    "li",
    { "data-key": `${wrong.question} ${wrong.answer}` },
    element("div", {}, example(wrong), note(dotted(wrong.label, pupils))),
    button(phrase("Show"), null, { attributes: sends({ do: "show", attempt: wrong.attempt }) }),
  );
}

/** @param {Snapshot} view */
function controls({ title, steps, step }) {
  /** @type {(label: string, icon: "left" | "right", to: number) => HTMLElement} */
  const stepButton = (label, icon, to) => {
    const attributes = { ...sends({ do: "go", step: to }), "aria-disabled": !steps[to] };
    return button(label, null, { icon, kind: "icon", attributes });
  };
  const stepping = [
    stepButton(phrase("Back"), "left", step - 1),
    menu("step", phrase("Steps"), steps),
    stepButton(phrase("Next"), "right", step + 1),
  ];
  return [
    button(phrase("Close"), null, { icon: "close", attributes: sends({ do: "clear" }) }),
    element("h1", {}, title || phrase("Whiteboard")),
    steps.length > 0 && element("div", { class: "fk-board-steps" }, ...stepping),
  ];
}

/**
 * @param {NonNullable<Snapshot["discussed"]>} discussed
 * @param {boolean} isAskedBelow
 */
function discussion({ question, answer }, isAskedBelow) {
  return element(
    "div",
    { class: "fk-discussed" },
    !isAskedBelow && element("h2", {}, element("bdi", {}, question)),
    element(
      "p",
      {},
      phrase("Someone’s answer:"),
      " ",
      element("b", {}, element("bdi", {}, answer)),
    ),
    element("p", {}, phrase("Where could it have come from?")),
  );
}
