// The lists of graded deals and of puzzles.

/** @import { App } from "./app.js" */
/** @import { GradeTile } from "./types.d.ts" */

import { button } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { phrase, plural } from "../ui/phrases.js";
import { dayInWords, streaksOf, today } from "./keeping/days.js";
import { gradesOf, legend } from "./keeping/pieces.js";
import { isSolved, puzzleMark, puzzleName } from "./keeping/solved.js";

/** @param {App} app */
function ways(app) {
  return /** @type {const} */ ([
    [phrase("Puzzles"), "puzzle", () => openPuzzles(app)],
    [phrase("Graded deals"), "flame", () => openGrades(app)],
  ]);
}

/** @param {App} app */
export function installChallenges(app) {
  app.viewCommands.set("grades", () => openPuzzles(app));
  for (const [label, sign, open] of ways(app)) {
    app.menu.add("Play", () => app.menu.row(label, sign, open));
  }
}

/**
 * For the picker.
 * @param {App} app
 */
export function challengeButtons(app) {
  return ways(app).map(([label, sign, open]) => button(label, open, { icon: sign }));
}

/** @param {number} level from 0 */
function flames(level) {
  const icons = Array.from({ length: level + 1 }, () => icon("flame"));
  return element("span", { class: "ft-flames" }, ...icons);
}

/** @param {App} app */
async function openGrades(app) {
  /** @type {(grade: GradeTile, level: number) => HTMLElement} */
  const tile = ({ id, name, about }, level) => {
    const onclick = () => {
      app.dialog.close();
      app.send({ do: "graded", grade: id });
    };
    const won = app.achieved().bests[id]?.won;
    return element(
      "button",
      { type: "button", class: "ft-tile", onclick },
      element("div", { class: "ft-grade fu-felt" }, flames(level)),
      element("strong", {}, name),
      element("span", {}, about),
      won > 0 && element("small", {}, plural("{count} won", "{count} won", won)),
    );
  };
  const tiles = element("div", { class: "ft-grades" }, ...(await gradesOf(app)).map(tile));
  const promise = phrase(
    "Each of these deals of Fifteens can be won without seeing a hidden card.",
  );
  app.dialog.open(phrase("Graded deals"), [element("p", {}, promise), tiles], { width: "medium" });
}

/** @param {App} app */
async function openPuzzles(app) {
  const grades = await gradesOf(app);
  const { solved } = app.achieved();
  const marks = { s: phrase("Solved first time"), w: phrase("Solved"), t: phrase("Tried") };
  const play = (/** @type {string} */ name) => {
    app.dialog.close();
    app.send({ do: "puzzle", name });
  };
  const isDone = (/** @type {string} */ name) => isSolved(puzzleMark(solved, name));
  const next = grades.flatMap(({ puzzles }) => puzzles).find((name) => !isDone(name));

  const cell = (/** @type {string} */ name) => {
    const mark = puzzleMark(solved, name);
    const label = [puzzleName(name), Reflect.get(marks, mark)];
    const attributes = {
      type: "button",
      "data-mark": mark,
      "aria-label": label.filter(Boolean).join(", "),
      "aria-current": name === next && "step",
      onclick: () => play(name),
    };
    return element("button", attributes, name);
  };
  /** @type {(grade: GradeTile, level: number) => HTMLElement} */
  const run = ({ name, puzzles }, level) => {
    const score = element("small", {}, `${puzzles.filter(isDone).length}/${puzzles.length}`);
    return element(
      "section",
      { class: "ft-run" },
      element("h3", {}, flames(level), name, score),
      element("div", { class: "ft-days" }, ...puzzles.map(cell)),
    );
  };

  const { streak } = streaksOf(solved.days, today());
  const hero = element(
    "div",
    { class: "ft-today fu-felt" },
    element("b", {}, dayInWords(today(), { weekday: "long", day: "numeric", month: "long" })),
    element(
      "span",
      {},
      isDone(today())
        ? phrase("You won it! There is a new one tomorrow.")
        : phrase("Only one first set clears all the cards. Which is it?"),
    ),
    button(phrase("Today’s puzzle"), () => play(today()), { icon: "puzzle" }),
    streak > 1 &&
      element("strong", {}, plural("{count} day in a row", "{count} days in a row", streak)),
  );
  const contents = [hero, legend(Object.entries(marks)), ...grades.map(run)];
  app.dialog.open(phrase("Puzzles"), contents, { width: "medium" });
}
