// Whether a document has the shape that types.d.ts gives it. A check that throws has failed.

/** @import { KeptGame, KeptSettings, Result, Results, Solved, Totals } from "./types.d.ts" */

/** @type {Totals} */
export const NO_TOTALS = { played: 0, won: 0, unaided: 0, streak: 0, best_streak: 0, fastest: 0 };
export const TABLE_VERSION = 1;

export const isObject = (/** @type {unknown} */ value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isCount = (/** @type {number} */ value) => Number.isSafeInteger(value) && value >= 0;
const isText = (/** @type {unknown} */ value) => typeof value === "string";
const isFlag = (/** @type {unknown} */ value) => typeof value === "boolean";

/** @param {KeptSettings} settings */
export function isSettings({ version, table, sounds, timer }) {
  return version === TABLE_VERSION && isObject(table) && isFlag(sounds) && isFlag(timer);
}

/**
 * Python checks the save itself.
 * @param {KeptGame} game
 */
export function isGame(game) {
  return (
    game.version === TABLE_VERSION &&
    [game.rules, game.save, game.status, game.head_start].every(isText) &&
    [game.at, game.seconds, game.moves].every(isCount) &&
    [game.is_named, game.help.hint, game.help.undo, game.help.coach].every(isFlag) &&
    isText(game.puzzle ?? "") &&
    (game.day === null || isText(game.day))
  );
}

/** @param {Results} results */
export function isResults({ version, title, at, earlier, recent, days, bests = {} }) {
  return (
    version === TABLE_VERSION &&
    isText(title) &&
    isCount(at) &&
    Object.keys(NO_TOTALS).every((name) => isCount(Reflect.get(earlier, name))) &&
    earlier.won <= earlier.played &&
    recent.every(isResult) &&
    areDays(days) &&
    Object.values(bests).every(({ won, moves, seconds }) => [won, moves, seconds].every(isCount))
  );
}

/** @param {Solved} solved */
export function isPuzzles({ version, run, days }) {
  return version === TABLE_VERSION && isText(run) && /^[.tws]*$/.test(run) && areDays(days);
}

/** @param {Results["days"]} days */
function areDays(days) {
  return (
    isObject(days) &&
    Object.entries(days).every(
      ([month, marks]) =>
        /^\d{4}-(0[1-9]|1[0-2])$/.test(month) && isText(marks) && /^[.tws]{1,31}$/i.test(marks),
    )
  );
}

/** @param {Result} result */
function isResult({ id, outcome, helped, moves, seconds }) {
  return (
    isText(id) &&
    ["played", "won", "coach"].includes(outcome) &&
    isFlag(helped) &&
    [moves, seconds].every(isCount)
  );
}

/**
 * The check for one of the table's documents. Lessons and Practice judge their own as they open.
 * @param {string} name
 * @returns {((document: never) => boolean) | undefined}
 */
export function checkFor(name) {
  if (name === "settings") return isSettings;
  if (name === "puzzles") return isPuzzles;
  if (name.startsWith("game:")) return isGame;
  return name.startsWith("results:") ? isResults : undefined;
}
