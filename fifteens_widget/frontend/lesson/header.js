// A lesson's title and progress, and the keeping of that progress.
import { Store } from "../storage/store.js";
import { sign } from "../task/signs.js";
import { element } from "../ui/dom.js";
import { morph } from "../ui/morph.js";
import { drawOnChange, mount, onPress } from "../ui/mount.js";

/** @typedef {import("../task/types.d.ts").LessonSnapshot} LessonSnapshot */

const NOT_KEPT = "This browser is not keeping your progress, so a reload will start again.";
const SET_ASIDE = "Your earlier progress could not be read. It has been set aside.";

/** @param {LessonSnapshot} lesson */
function titleOf({ title, number, index, steps }) {
  const place = index < steps.length ? `Step ${index + 1} of ${steps.length}` : "Finished";
  const about = [number && `Lesson ${number}`, place, steps[index]?.title].filter(Boolean);
  return element(
    "div",
    { class: "fl-top" },
    element("a", { class: "fl-button", href: "course.ipynb" }, sign("lessons"), word("Lessons")),
    element("div", {}, element("h1", {}, title), element("p", {}, about.join(" · "))),
    element("a", { class: "fl-button", href: "play.ipynb" }, sign("play"), word("Game")),
  );
}

/** @param {string} text */
function word(text) {
  return element("span", { class: "fl-word" }, text);
}

/** @param {LessonSnapshot} lesson */
function stepsOf({ index, steps }) {
  const dots = steps.map(({ title, done, reachable }, at) => {
    const attributes = {
      type: "button",
      "data-step": at,
      "data-done": done,
      "aria-label": `Step ${at + 1}: ${title}${done ? ", done" : ""}`,
      "aria-current": at === index && "step",
      "aria-disabled": !reachable,
    };
    return element("button", attributes, element("span", {}, done ? sign("right") : `${at + 1}`));
  });
  return element("nav", { class: "fl-steps", "aria-label": "Steps" }, ...dots);
}

/** @param {{ model: import("../task/types.d.ts").Model<{ snapshot: LessonSnapshot }>, el: HTMLElement }} context */
function render({ model, el }) {
  const { root, signal, close } = mount(el, "fl-header");
  const { name, pupil } = model.get("snapshot");
  const store = new Store(pupil);
  const saved = store.read(name, () => true); // Python checks what is in it.
  drawOnChange(model, signal, () => {
    const lesson = model.get("snapshot");
    if (lesson.isRefused && !store.hasSetAside && saved) store.setAside(name);
    if (lesson.progress) store.put(name, lesson.progress);
    const warning = store.isKeeping
      ? store.hasSetAside && lesson.index === 0 && SET_ASIDE
      : NOT_KEPT;
    root.toggleAttribute("data-ready", lesson.progress !== null);
    morph(root, [
      titleOf(lesson),
      stepsOf(lesson),
      warning ? element("p", { class: "fl-warning" }, warning) : null,
    ]);
    const strip = /** @type {HTMLElement} */ (root.querySelector("nav"));
    const open = /** @type {HTMLElement | null} */ (strip.querySelector("[aria-current]"));
    if (open) strip.scrollLeft = open.offsetLeft - (strip.clientWidth - open.offsetWidth) / 2;
  });
  onPress(root, signal, (button) => model.send({ do: "go", step: Number(button.dataset.step) }));
  const unlock = new URLSearchParams(location.search).get("steps") === "all";
  model.send({ do: "hello", saved: saved && JSON.stringify(saved), unlock });
  return close;
}

export default { render };
