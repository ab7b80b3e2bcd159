// A lesson, one step at a time: where the pupil is, and the ways on and back.
/** @import { Stage } from "../link/screen.js" */
/** @import { Command, Snapshot } from "./shapes.d.ts" */

import { screen, showPart } from "../link/screen.js";
import { mindStorage } from "../storage/lasting.js";
import { button, linkButton, onPress } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { aboutPlace, header } from "../ui/header.js";
import { icon } from "../ui/icons.js";
import { morph } from "../ui/morph.js";
import { phrase } from "../ui/phrases.js";
import { askToRestart, offerUndo } from "./restarting.js";
import { showTaskWithWork } from "./work.js";

/** @param {Stage<Snapshot, Command>} stage */
export function showLesson(stage) {
  const { line, host, signal, frame } = stage;
  const top = element("div", { class: "fl-top" });
  const strip = element("nav", { class: "fl-steps", "aria-label": phrase("Steps") });
  const tools = element("div", { class: "fl-tools" });
  const [start, end] = [element("div"), element("div")];
  const box = element("div", { class: "fl-box" });
  const row = element("div", { class: "fl-row" }, strip, tools);
  const root = host.appendChild(element("div", { class: "fl-lesson" }, top, row, box));
  let shown = -1;

  function draw() {
    const lesson = line.snapshot;
    const { index, steps } = lesson;
    root.toggleAttribute("data-ready", lesson.is_ready);
    end.dataset.scene = String(index); // A second tap on Next does not skip a step.
    morph(top, [headerOf(lesson)]);
    morph(strip, dotsOf(lesson));
    morph(tools, [restartButton(lesson)]);
    morph(start, [stepButton(phrase("Back"), "back", index - 1, index > 0)]);
    morph(end, [index < steps.length ? nextButton(lesson) : onwardLink(lesson)]);
    if (index === shown) return;
    shown = index;
    requestAnimationFrame(() => centreOpenStep(strip));
    if (index === steps.length && frame.isWhole) mindStorage(stage);
    else frame.notices.hide("may-erase");
  }

  for (const each of [strip, start, end]) {
    onPress(each, signal, ({ dataset }) => line.send({ do: "go", step: Number(dataset.step) }));
  }
  onPress(tools, signal, () => askToRestart(stage));
  line.onChange(draw, signal);
  draw();
  offerUndo(stage);
  showPart(stage, "task", box, (/** @type {Stage<any, any>} */ part) =>
    showTaskWithWork(part, { start, end }),
  );
}

/** @param {Snapshot} lesson */
function headerOf({ title, number, index, steps, page, one_page: onePage, by_steps: bySteps }) {
  const place =
    index < steps.length
      ? phrase("Step {number} of {count}", { number: index + 1, count: steps.length })
      : phrase("Finished");
  const extra = (/** @type {string} */ text) => element("span", { class: "fl-extra" }, text);
  const about = element(
    "p",
    {},
    number !== null && extra(phrase("Lesson {number}", { number })),
    element("span", {}, place),
    index < steps.length && extra(steps[index].title),
  );
  const label = onePage ? phrase("Read this lesson as one page") : phrase("One step at a time");
  const href = onePage ?? bySteps;
  const attributes = { class: "fl-other-view", title: label };
  return header({
    places: page.is_whole ? page.places : [],
    here: "lessons",
    title: [
      element(
        "div",
        { class: "fl-title" },
        element("h1", { translate: !number && "no" }, title),
        about,
      ),
    ],
    tools: [href && linkButton(label, href, { icon: "list", kind: "quiet", attributes })],
  });
}

/** @param {Snapshot} lesson */
function dotsOf({ index, steps }) {
  return steps.map(({ title, is_done: isDone, is_reachable: isReachable }, at) => {
    const values = { number: at + 1, title };
    const attributes = {
      type: "button",
      "data-step": at,
      "data-done": isDone,
      "data-identity": `step ${at}`,
      "aria-label": isDone
        ? phrase("Step {number}: {title}, done", values)
        : phrase("Step {number}: {title}", values),
      "aria-current": at === index && "step",
      "aria-disabled": !isReachable,
    };
    return element("button", attributes, element("span", {}, isDone ? icon("tick") : `${at + 1}`));
  });
}

/** @param {HTMLElement} strip */
function centreOpenStep(strip) {
  const dot = strip.querySelector("[aria-current]") ?? strip.lastElementChild;
  if (!dot) return;
  const [inner, outer] = [dot.getBoundingClientRect(), strip.getBoundingClientRect()];
  strip.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
  strip.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
}

/** @param {Snapshot} lesson */
function restartButton({ has_work: hasWork, can_bring_back: canBringBack }) {
  const label = phrase("Start again");
  const attributes = { title: label, "aria-disabled": !hasWork && !canBringBack };
  return button(label, null, { icon: "restart", kind: "quiet", attributes });
}

/**
 * @param {string} label
 * @param {"back" | "next"} name
 * @param {number} step
 * @param {boolean} isLive
 * @param {"plain" | "primary"} [kind]
 */
function stepButton(label, name, step, isLive, kind = "plain") {
  const attributes = { "data-step": step, "aria-disabled": !isLive };
  return button(label, null, { icon: name, kind, attributes });
}

/** @param {Snapshot} lesson */
function nextButton({ index, steps, can_go_on: canGoOn }) {
  const kind = steps[index].is_done ? "primary" : "plain";
  return stepButton(phrase("Next"), "next", index + 1, canGoOn, kind);
}

/** @param {Snapshot} lesson */
function onwardLink({ next, page }) {
  const list = page.places.find(({ id }) => id === "assignment");
  if (list)
    return linkButton(aboutPlace(list.id).label, list.href, { icon: "list", kind: "primary" });
  const label = next ? phrase("Next: {title}", { title: next.title }) : phrase("Play the game");
  const href = next?.href ?? page.places.find(({ id }) => id === "play")?.href ?? "play.ipynb";
  return linkButton(label, href, { icon: "next", kind: "primary" });
}

export default screen(showLesson);
