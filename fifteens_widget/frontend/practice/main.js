/** @import { Stage } from "../link/screen.js" */
/** @import { Command, RoundView, Snapshot } from "./shapes.d.ts" */

import { screen, showPart } from "../link/screen.js";
import { mindStorage } from "../storage/lasting.js";
import { showTask } from "../task/main.js";
import { button, onPress } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { header } from "../ui/header.js";
import { morph } from "../ui/morph.js";
import { Narrator, readAloudButton, wordsOf } from "../ui/narrator.js";
import { phrase } from "../ui/phrases.js";
import { followHistory } from "./back-button.js";
import { choices } from "./choices.js";
import { newsOf, roundBar, summary } from "./round.js";
import { sends } from "./sending.js";
import { tally } from "./stars.js";

/**
 * The menu of skills, a round with the lessons' own task view in it, and its summary.
 * @param {Stage<Snapshot, Command>} stage
 */
export function showPractice(stage) {
  const { line, host, frame, signal } = stage;
  const [top, end] = [element("div"), element("div")];
  const bar = element("div", { class: "fp-bar" });
  const page = element("div", { class: "fp-page" });
  const task = element("div", { class: "fp-task" });
  const root = host.appendChild(element("div", { class: "fp-practice" }, top, bar, page, task));
  /** @type {{ scene: string, round: RoundView | null, news: string } | null} */
  let shown = null;
  const narrator = new Narrator(frame, signal);
  narrator.nameControls(page);

  function draw() {
    if (!shown && line.pending.length > 0) return; // What the browser has kept is on its way.
    const { game, menu, round, key, page: visit } = line.snapshot;
    const scene = round ? (round.is_finished ? "summary" : `task ${key}`) : "menu";
    const before = scene === shown?.scene ? shown : null;
    const news = round ? (newsOf(before?.round ?? null, round) ?? before?.news ?? "") : "";
    const title = element("h1", { tabindex: -1 }, round?.title ?? phrase("Practice"));
    const tools = [menu && tally(menu.stars), !scene.startsWith("task") && readAloudButton()];
    root.dataset.scene = scene;
    morph(top, [header({ places: visit.places, here: "practice", title: [title], tools })]);
    morph(bar, round ? roundBar(round, game, news) : []);
    morph(page, [menu && choices(menu, game), !!round?.is_finished && summary(round, game)]);
    morph(end, [round && wayOn(round)]);
    narrator.read(news, ...[...page.querySelectorAll(".fp-summary > :is(h2, p)")].map(wordsOf));
    if (!before) arrive(scene);
    else if (round && round.marks.length > (before.round?.marks.length ?? 0)) focus("[data-on]");
    shown = { scene, round, news };
  }

  /** @param {string} scene */
  function arrive(scene) {
    page.scrollTop = 0;
    const heading = { menu: "h1", summary: ".fp-summary h2" }[scene] ?? ".fp-task h2";
    if (shown) focus(heading);
    if (scene === "summary") mindStorage(stage);
    else if (scene !== "menu") frame.notices.hide("may-erase");
  }

  /** @param {string} selector */
  function focus(selector) {
    if (!frame.isWhole && !frame.hasFocus) return;
    root.querySelector(/** @type {"div"} */ (selector))?.focus({ preventScroll: true });
  }

  onPress(root, signal, ({ dataset }) => dataset.sends && line.send(JSON.parse(dataset.sends)));
  /** @type {typeof showTask} */
  const showWithWayOn = (part) => showTask(part, { end });
  showPart(stage, "task", task, showWithWayOn);
  if (frame.isWhole) followHistory(line, signal);
  if (line.snapshot.problem) frame.notices.show("address", line.snapshot.problem, { tone: "warn" });
  line.onChange(draw, signal);
  draw();
}

/** @param {RoundView} round */
function wayOn({ marks, place, length, can_skip: canSkip }) {
  if (canSkip)
    return button(phrase("Skip"), null, { icon: "step", attributes: sends({ do: "skip" }) });
  const label = marks.length === length ? phrase("Finish") : phrase("Next");
  const attributes = { ...sends({ do: "next" }), "data-on": true };
  return marks.length > place && button(label, null, { icon: "next", kind: "primary", attributes });
}

export default screen(showPractice);
