/** @import { PracticeSnapshot, Round } from "./types.d.ts" */

import { Model } from "../link/model.js";
import { default as taskView } from "../task/task.js";
import { element } from "../ui/dom.js";
import { morph } from "../ui/morph.js";
import { mount, onPress } from "../ui/mount.js";
import { Keeper } from "./keeper.js";
import { menuBar, menuBody } from "./menu.js";
import { newsOf, roundBar, summary } from "./round.js";

/** The menu of skills, a round with the lessons' own task view in it, and its summary. */
class PracticeView {
  #bar = element("div", { class: "site-bar" });
  #warning = element("p", { class: "site-warning", role: "status" });
  #news = element("p", { class: "site-spoken", role: "status" });
  #body = element("div", { class: "site-body" });
  #stage = element("div", { class: "site-stage" });
  #keeper = new Keeper();
  #taskModel = new Model((command) => this.send(command));
  /** @type {(() => void) | null} */
  #closeTask = null;
  /** @type {Round | null} */
  #round = null;
  #screen = "";
  #model;

  /**
   * @param {Model} model
   * @param {HTMLElement} root
   */
  constructor(model, root) {
    this.#model = model;
    root.append(this.#bar, this.#warning, this.#news, this.#body, this.#stage);
  }

  /** @param {unknown} command */
  send(command) {
    this.#model.send({ ...Object(command), ...this.#keeper.news() });
  }

  draw() {
    /** @type {PracticeSnapshot} */
    const snapshot = this.#model.get("snapshot");
    if (!snapshot.is_ready) return;
    this.#keeper.keep(snapshot);
    const { menu, round } = snapshot;
    const screen = round ? (round.task ? "task" : "summary") : "menu";
    morph(this.#warning, [new Text(round?.task ? "" : this.#keeper.warning)]);
    const news = newsOf(this.#round, round) ?? this.#news.textContent ?? "";
    morph(this.#news, [new Text(news)]);
    if (menu) morph(this.#bar, menuBar(menu));
    if (round) morph(this.#bar, roundBar(round, news));
    morph(this.#body, menu ? menuBody(menu) : [round && !round.task && summary(round)]);
    this.#drawTask(round, screen !== this.#screen);
    if (screen !== this.#screen) this.#arriveAt(screen);
    this.#round = round;
  }

  close() {
    this.#closeTask?.();
    this.#closeTask = null;
  }

  /**
   * @param {Round | null} round
   * @param {boolean} isNewScreen
   */
  #drawTask(round, isNewScreen) {
    if (!round?.task) return this.close();
    this.#taskModel.show(round.task);
    this.#closeTask ??= taskView.render({ model: this.#taskModel, el: this.#stage });
    if (isNewScreen || round.task.key !== this.#round?.task?.key) {
      scrollTo(0, 0);
      this.#stage.querySelector("h2")?.focus({ preventScroll: true });
    } else if (round.task.done && !this.#round.task.done) {
      this.#stage.querySelector(/** @type {"button"} */ ("[data-do=next]"))?.focus();
    }
  }

  /** @param {string} screen */
  #arriveAt(screen) {
    this.#screen = screen;
    this.#bar.dataset.screen = screen;
    if (screen === "task") return;
    scrollTo(0, 0);
    const first =
      screen === "menu" ? this.#bar.querySelector("h1") : this.#body.querySelector("h2");
    first?.focus({ preventScroll: true });
  }
}

/** @param {{ model: Model, el: HTMLElement }} context */
function render({ model, el }) {
  const { root, signal, close } = mount(el, "site-practice");
  const view = new PracticeView(model, root);
  const draw = () => view.draw();
  // Next appears where Check was, so a double tap would hide the answer before it was read.
  const ignoreDoubleTap = (/** @type {MouseEvent} */ event) => {
    const isNext = event.target instanceof Element && event.target.closest("[data-do=next]");
    if (isNext && event.detail > 1) event.stopPropagation();
  };
  root.addEventListener("click", ignoreDoubleTap, { capture: true, signal });
  onPress(root, signal, ({ dataset }) => dataset.command && view.send(JSON.parse(dataset.command)));
  model.on("change:snapshot", draw);
  view.send({ do: "arrive", query: location.search });
  return () => {
    model.off("change:snapshot", draw);
    view.close();
    close();
  };
}

export default { render };
