// The way on and the way back.

import { sign } from "../task/signs.js";
import { element } from "../ui/dom.js";
import { morph } from "../ui/morph.js";
import { drawOnChange, mount, onPress } from "../ui/mount.js";

/** @typedef {import("../task/types.d.ts").LessonSnapshot} LessonSnapshot */

/**
 * @param {string} key
 * @param {Record<string, unknown>} attributes
 * @param {(Node | string)[]} children
 */
function button(key, attributes, ...children) {
  const plain = { type: "button", class: "fl-button", "data-key": key };
  return element("button", { ...plain, ...attributes }, ...children);
}

/**
 * @param {LessonSnapshot} lesson
 * @param {boolean} isAsking whether "Start again" has been pressed once
 */
function buttonsOf({ index, steps, canGoOn, next }, isAsking) {
  const backwards = { "data-step": index - 1, "aria-disabled": index === 0 };
  const back = button("back", backwards, sign("back"), "Back");
  const label = isAsking ? "Tap again to start again" : "Start again";
  const restart = button("restart", {}, sign("retry"), label);
  if (index < steps.length) {
    const isDone = steps[index].done;
    const forwards = {
      class: isDone ? "fl-button fl-main fl-go" : "fl-button",
      "data-step": index + 1,
      "aria-disabled": !canGoOn,
    };
    const isUsed = index === 0 && steps[1]?.done; // Perhaps by the last child to hold this tablet.
    return [isUsed ? restart : back, button("next", forwards, "Next", sign("next"))];
  }
  const onward = { class: "fl-button fl-main fl-go", href: next?.href ?? "play.ipynb" };
  return [
    back,
    restart,
    element("a", onward, next ? `Next: ${next.title}` : "Play the game", sign("next")),
  ];
}

/** @param {{ model: import("../task/types.d.ts").Model<{ snapshot: LessonSnapshot }>, el: HTMLElement }} context */
function render({ model, el }) {
  const { root, signal, close } = mount(el, "fl-footer");
  let isAsking = false;
  const draw = () => morph(root, buttonsOf(model.get("snapshot"), isAsking));
  drawOnChange(model, signal, draw);
  onPress(root, signal, ({ dataset }) => {
    if (dataset.step) model.send({ do: "go", step: Number(dataset.step) });
    else if (isAsking) model.send({ do: "restart" });
    isAsking = !dataset.step && !isAsking;
    draw();
    const lesson = root.closest(".fl-lesson");
    if (lesson && lesson.getBoundingClientRect().top < 0) lesson.scrollIntoView();
  });
  return close;
}

export default { render };
