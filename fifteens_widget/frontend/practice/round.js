/** @import { RoundView } from "./shapes.d.ts" */

import { button } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { phrase, plural } from "../ui/phrases.js";
import { emblem } from "./emblems.js";
import { sends } from "./sending.js";
import { LEVELS, star, stars } from "./stars.js";

/**
 * The way back, how the round stands and its level.
 * @param {RoundView} round
 * @param {string} game
 * @param {string} news
 */
export function roundBar(round, game, news) {
  const attributes = sends({ do: "open", game });
  return [
    button(phrase("Back to practice"), null, { icon: "back", kind: "icon", attributes }),
    element(
      "div",
      { class: "fp-standing" },
      !round.is_finished && marks(round),
      element("b", { class: "fp-news", role: "status" }, news),
    ),
    !round.is_finished && round.level !== null && levels(round),
  ];
}

/** @param {RoundView} round */
function marks({ length, place, marks: given }) {
  const steps = Array.from({ length }, (_, index) => {
    const [mark, values] = [given[index], { number: index + 1 }];
    const names = {
      "first time": phrase("Task {number}: first time", values),
      "got there": phrase("Task {number}: got there", values),
      skipped: phrase("Task {number}: skipped", values),
    };
    const attributes = {
      "data-mark": mark,
      "aria-current": index === place && "step",
      "aria-label": names[mark] ?? phrase("Task {number}", values),
    };
    return element("li", attributes, mark && icon(mark === "skipped" ? "next" : "tick"));
  });
  return element("ol", { class: "fp-marks", "aria-label": phrase("This round") }, ...steps);
}

/** @param {RoundView} round */
function levels({ level: chosen, stars: won }) {
  const buttons = LEVELS.map((level) => {
    const isPassed = level <= (won ?? 0);
    const attributes = {
      ...sends({ do: "level", level }),
      "aria-pressed": String(level === chosen),
      "aria-label": isPassed
        ? phrase("Level {level}, star won", { level })
        : phrase("Level {level}", { level }),
      "data-identity": `level ${level}`,
    };
    return element("button", attributes, String(level), isPassed && star());
  });
  return element(
    "div",
    { class: "fp-choice fp-levels", role: "group", "aria-label": phrase("Level") },
    element("span", { "aria-hidden": true }, phrase("Level")),
    ...buttons,
  );
}

/**
 * What is worth saying about a task as it opens, or about what its answer changed.
 * @param {RoundView | null} before null if the task has just opened
 * @param {RoundView} round
 * @returns {string | null} null if nothing has happened since `before`
 */
export function newsOf(before, round) {
  if (round.is_finished) return "";
  if (!before) {
    return round.is_return && round.subject !== "facts" ? phrase("Remember this one?") : "";
  }
  const level = round.level ?? 0;
  const change = level - (before.level ?? 0);
  if (round.marks.length === before.marks.length) return change ? "" : null;
  if (change < 0) return phrase("Let’s try level {level}.", { level });
  if (round.stars_won === before.stars_won) {
    return change ? phrase("On to level {level}.", { level }) : "";
  }
  return change ? phrase("A star! On to level {level}.", { level }) : phrase("A star!");
}

/**
 * @param {RoundView} round
 * @param {string} game
 */
export function summary(round, game) {
  const { subject, length, stars_won: won } = round;
  const clean = round.marks.filter((mark) => mark === "first time").length;
  const praise = clean ? phrase("Round finished. Well done!") : phrase("Round finished. Good try!");
  const score = plural(
    "{count} of {length} right first time.",
    "{count} of {length} right first time.",
    clean,
    { length },
  );
  const sums = round.missed.map((sum) => element("li", { dir: "ltr" }, sum));
  const [choose, again] = [sends({ do: "open", game }), sends({ do: "open", game, subject })];
  return element(
    "section",
    { class: "fp-summary fu-panel", "data-key": "summary" },
    emblem(subject),
    element(
      "h2",
      { tabindex: -1 },
      clean === length ? phrase("Round finished. Brilliant!") : praise,
    ),
    marks(round),
    element(
      "p",
      {},
      clean ? score : phrase("You kept going."),
      " ",
      won > 0 && plural("You won a star!", "You won {count} stars!", won),
    ),
    round.stars !== null && stars(round.stars),
    sums.length > 0 && element("h3", {}, phrase("Sums to remember")),
    sums.length > 0 && element("ul", {}, ...sums),
    element(
      "div",
      { class: "fu-actions" },
      button(phrase("Choose"), null, { icon: "list", big: true, attributes: choose }),
      round.can_repeat &&
        button(phrase("Again"), null, {
          icon: "restart",
          kind: "primary",
          big: true,
          attributes: again,
        }),
    ),
  );
}
