// A mark for each puzzle, in the letters of days.js: one string for the run, and one for each month.

/** @import { Result, Solved } from "../../storage/types.d.ts" */

import { phrase } from "../../ui/phrases.js";
import { betterMark, dayInWords, markOf, today, withMark } from "./days.js";

/** @type {Solved} */
export const NONE_SOLVED = { version: 1, run: "", days: {} };

const isDay = (/** @type {string} */ name) => name.includes("-");
export const isSolved = (/** @type {string} */ mark) => mark === "w" || mark === "s";

/** @param {string} name */
export function puzzleName(name) {
  return isDay(name)
    ? phrase("Puzzle, {date}", { date: dayInWords(name, { day: "numeric", month: "short" }) })
    : phrase("Puzzle {number}", { number: name });
}

/**
 * @param {Solved} solved
 * @param {string} name a number in the run, or a day
 */
export function puzzleMark({ run, days }, name) {
  return isDay(name) ? markOf(days, name).kind : (run[Number(name) - 1] ?? ".");
}

/**
 * Once it is solved its answer is known, so solving it again earns no star.
 * @param {Solved} solved
 * @param {string} name
 * @param {Result} result
 * @returns {Solved}
 */
export function withPuzzle(solved, name, result) {
  const old = puzzleMark(solved, name);
  if (isSolved(old) || result.outcome === "coach") return solved;
  if (isDay(name)) return { ...solved, days: withMark(solved.days, name, result, today()) };
  const letters = [...solved.run.padEnd(Number(name), ".")];
  letters[Number(name) - 1] = betterMark(old, result);
  return { ...solved, run: letters.join("") };
}
