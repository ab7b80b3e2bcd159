/** @import { Round } from "./types.d.ts" */

import { sign } from "../task/signs.js";
import { element } from "../ui/dom.js";
import { emblem, star } from "./emblems.js";
import { command, heading, LEVELS, stars } from "./parts.js";

/**
 * @param {Round} round
 * @param {string} news shown in place of the title
 */
export function roundBar(round, news) {
  const back = { class: "fl-button site-back", "aria-label": "Back to practice" };
  return [
    command("menu", null, back, sign("back")),
    heading(round.title),
    news !== "" &&
      element(
        "p",
        { class: "site-cheer", "aria-hidden": "true", "data-key": news },
        element("b", {}, news),
      ),
    round.task && marks(round),
    round.task && round.level !== null && levels(round),
  ];
}

/** @param {Round} round */
function marks({ length, place, marks: given, task }) {
  const steps = Array.from({ length }, (_, index) => {
    const mark = given[index];
    const attributes = {
      "data-key": `${index} ${mark}`,
      "data-mark": mark,
      "aria-current": task && index === place && "step",
      "aria-label": `Task ${index + 1}${mark ? `: ${mark}` : ""}`,
    };
    return element("li", attributes, mark && sign(mark === "skipped" ? "next" : "right"));
  });
  return element("ol", { class: "site-marks", "aria-label": "This round" }, ...steps);
}

/** @param {Round} round */
function levels({ level, stars: won }) {
  const choices = LEVELS.map((each) => {
    const isPassed = each <= (won ?? 0);
    const name = `Level ${each}${isPassed ? ", star won" : ""}`;
    const attributes = { "aria-pressed": String(each === level), "aria-label": name };
    return command("level", each, attributes, String(each), isPassed && star(true));
  });
  return element(
    "div",
    { class: "site-levels", role: "group", "aria-label": "Level", "data-key": "levels" },
    element("span", { "aria-hidden": "true" }, "Level"),
    element("div", { class: "site-choice" }, ...choices),
  );
}

/**
 * What is worth saying about a task as it opens, or about what its answer changed.
 * @param {Round | null} before
 * @param {Round | null} round
 * @returns {string | null} null if nothing has happened since `before`
 */
export function newsOf(before, round) {
  if (!round?.task) return "";
  if (round.task.key !== before?.task?.key) {
    return round.is_return && round.subject !== "facts" ? "Remember this one?" : "";
  }
  const change = (round.level ?? 0) - (before.level ?? 0);
  if (round.marks.length === before.marks.length) return change ? "" : null;
  if (change < 0) return `Let’s try level ${round.level}.`;
  const starNews = round.stars_won > before.stars_won ? "A star!" : "";
  return `${starNews} ${change > 0 ? `On to level ${round.level}.` : ""}`.trim();
}

/** @param {Round} round */
export function summary(round) {
  const clean = round.marks.filter((mark) => mark === "first time").length;
  const praise = clean === round.length ? "Brilliant!" : clean ? "Well done!" : "Good try!";
  const won = round.stars_won === 1 ? "a star" : `${round.stars_won} stars`;
  const score = clean ? `${clean} of ${round.length} right first time.` : "You kept going.";
  return element(
    "section",
    { class: "site-summary", "data-key": "summary" },
    emblem(round.subject),
    element("h2", { tabindex: -1 }, `Round finished. ${praise}`),
    marks(round),
    element("p", {}, score, round.stars_won > 0 && ` You won ${won}!`),
    round.stars !== null && stars(round.stars),
    round.missed.length > 0 &&
      element(
        "div",
        { class: "site-remember" },
        element("h3", {}, "Sums to remember"),
        element("ul", {}, ...round.missed.map((sum) => element("li", {}, sum))),
      ),
    element(
      "div",
      { class: "fl-buttons" },
      command("menu", "summary", { class: "fl-button" }, sign("lessons"), "Choose"),
      element("a", { class: "fl-button", href: "#play" }, sign("play"), "Play"),
      round.can_repeat &&
        command("start", round.subject, { class: "fl-button fl-main" }, sign("retry"), "Again"),
    ),
  );
}
