// Draws any task from its snapshot. It knows no arithmetic, and never holds an answer.
/** @import { Stage } from "../link/screen.js" */
/** @import { Command, Reply, Snapshot } from "./shapes.d.ts" */

import { screen } from "../link/screen.js";
import { onPress } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { morph, picture } from "../ui/morph.js";
import { readAloudButton } from "../ui/narrator.js";
import { buttonOf, groupOf, listOf } from "./controls.js";
import { keepFitted } from "./fitting.js";
import { guide } from "./guiding.js";
import { Keypad } from "./keypad.js";

const SIGNS = /** @type {const} */ ({
  right: "tick",
  retry: "restart",
  help: "hint",
  info: "info",
});
const SUM = /((?:\d+|□)(?: [+−=×] (?:\d+|□))+)/;
const LONGEST_UNBROKEN = 22;

/**
 * Elements that a lesson or Practice owns and redraws, and the task finds room for.
 * @typedef {object} Slots
 * @property {HTMLElement} [start] buttons for the start of the action bar, such as Back
 * @property {HTMLElement} [end] buttons for its end, such as Next
 * @property {HTMLElement} [work] a table or a chart, which has room unless it is `hidden`
 */

/**
 * Fill `host`, which needs a height of its own.
 * @param {Stage<Snapshot, Command>} stage
 * @param {Slots} [slots]
 */
export function showTask(stage, { start, end, work } = {}) {
  const { line, host, signal, frame } = stage;
  const prompt = element("h2", { class: "ft-prompt", tabindex: -1, "aria-live": "polite" });
  const pictures = element("div", { class: "ft-pictures" });
  const say = element("div", { class: "ft-say", "aria-live": "polite" });
  const controls = element("div", { class: "ft-controls" });
  const buttons = element("div", { class: "ft-buttons" });
  const keypad = new Keypad(stage, controls);
  const question = element("div", { class: "ft-question" }, readAloudButton("ft-speak"), prompt);
  const bar = element("div", { class: "ft-bar" }, start, buttons, end);
  const root = element(
    "div",
    { class: "ft-task" },
    element("div", { class: "ft-showing" }, question, pictures, say),
    element("div", { class: "ft-doing" }, controls, work, bar),
  );
  work?.classList.add("ft-work");
  start?.classList.add("ft-end");
  end?.classList.add("ft-end");
  host.append(root);
  const fit = keepFitted({ root, pictures, controls, bar, work }, signal);
  let shown = "";

  function draw() {
    const task = line.snapshot;
    const scene = `${task.key} ${task.stage}`;
    const hadFocus = root.contains(document.activeElement);
    if (scene !== shown) controls.replaceChildren();
    if (root.dataset.task !== String(task.key)) pictures.replaceChildren();
    Object.assign(root.dataset, { kind: task.kind, task: task.key, turn: task.turn });
    root.toggleAttribute("data-done", task.done);
    controls.dataset.scene = scene;
    buttons.dataset.scene = scene;
    morph(prompt, withSums(task.prompt));
    morph(pictures, panelsOf(task));
    morph(say, [task.note && noteOf(task.note)]);
    morph(controls, [
      ...keypad.parts(),
      ...task.groups.map((group) => groupOf(group, line.pending)),
      task.found && listOf(task.found),
    ]);
    morph(buttons, task.buttons.map(buttonOf));
    keypad.show(scene !== shown);
    fit();
    // Focus is taken only from this screen, never from a cell that is being edited.
    const isOurs = frame.hasFocus || (frame.isWhole && document.activeElement === document.body);
    const isNews = shown !== "" && scene !== shown && isOurs && !frame.dialog.isOpen;
    if (isNews || (hadFocus && !root.contains(document.activeElement))) {
      prompt.focus({ preventScroll: true });
    }
    shown = scene;
  }

  /** @param {HTMLButtonElement} button */
  function press(button) {
    const { do: action, key: id, type } = button.dataset;
    const pressed = button.getAttribute("aria-pressed");
    if (type) keypad.type(type);
    else if (action === "check") keypad.check();
    else if (action !== "tap") line.send(/** @type {Command} */ ({ do: action }));
    else if (line.send({ do: "tap", id, on: pressed !== "true" }) && pressed) {
      button.setAttribute("aria-pressed", String(pressed !== "true"));
    }
  }

  onPress(controls, signal, press);
  onPress(buttons, signal, press);
  line.onChange(draw, signal);
  draw();
  guide(stage, root);
}

/** @param {Snapshot} task */
function panelsOf({ pictures, on_felt: onFelt }) {
  return pictures.map((markup, at) =>
    element("div", { class: onFelt[at] ? "ft-panel fu-felt" : "ft-panel" }, picture(markup)),
  );
}

/** @param {Reply} note */
function noteOf({ tone, text, id, sign }) {
  const attributes = { class: "ft-note", "data-tone": tone, "data-key": id };
  return element(
    "p",
    attributes,
    icon(sign ?? SIGNS[tone]),
    element("span", {}, ...withSums(text)),
  );
}

/**
 * A sum in a sentence reads left to right in any language, and a short one stays on one line.
 * @param {string} text
 */
function withSums(text) {
  return text.split(SUM).map((part, at) => {
    const attributes = { dir: "ltr", class: part.length <= LONGEST_UNBROKEN && "ft-sum" };
    return at % 2 ? element("span", attributes, part) : new Text(part);
  });
}

export default screen(showTask);
