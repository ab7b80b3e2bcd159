// The course page.
import { Store } from "../storage/store.js";
import { sign } from "../task/signs.js";
import { element } from "../ui/dom.js";
import { picture } from "../ui/morph.js";
import { mount } from "../ui/mount.js";

/** @typedef {import("../task/types.d.ts").CourseEntry} CourseEntry */

/**
 * How far through a lesson this browser is, from 0 to 1.
 * @param {Store} store
 * @param {string} name
 */
function shareDone(store, name) {
  /** @type {{ done: string[], steps: number } | null} */
  const progress = store.read(name, ({ done, steps }) => Array.isArray(done) && steps >= 0);
  return progress?.steps ? Math.min(1, progress.done.length / progress.steps) : 0;
}

/** @param {CourseEntry} lesson */
function tileOf({ number, href, title, ages, aim, picture: markup, name, pupil }) {
  const share = shareDone(new Store(pupil), name);
  const state = share === 1 ? [sign("right"), "Done"] : [`${Math.round(share * 100)}% done`];
  const tile = element(
    "a",
    { class: "fl-tile", href },
    element("div", { class: "fl-cover", "aria-hidden": true }, picture(markup)),
    element("h2", {}, element("span", { class: "fl-number" }, `${number}`), " ", title),
    element("p", {}, aim),
    element(
      "p",
      { class: "fl-tags" },
      element("span", {}, `Ages ${ages}`),
      share > 0 && element("span", { class: "fl-share" }, ...state),
    ),
  );
  return element("li", {}, tile);
}

/** @param {{ model: import("../task/types.d.ts").Model<{ lessons: CourseEntry[] }>, el: HTMLElement }} context */
function render({ model, el }) {
  const { root, close } = mount(el, "fl-course");
  root.append(
    element(
      "div",
      { class: "fl-course-top" },
      element("h1", {}, "Pick a lesson"),
      element(
        "a",
        { class: "fl-button fl-main", href: "play.ipynb" },
        sign("play"),
        "Play the game",
      ),
    ),
    element("ol", {}, ...model.get("lessons").map(tileOf)),
  );
  return close;
}

export default { render };
