// Two texts of one of the table's documents, made one. Python merges the lessons' and Practice's.

/** @import { KeptGame, KeptSettings, Results, Solved } from "../../storage/types.d.ts" */

import { checkFor } from "../../storage/soundness.js";
import { betterDays, betterMarks } from "./days.js";
import { withResult } from "./results.js";

/**
 * Null if they are not the table's, or cannot all be read.
 * @param {string} name
 * @param {string[]} texts oldest first
 */
export function mergedText(name, texts) {
  const isSound = checkFor(name);
  const merge = { settings, game, results, puzzles }[name.split(":")[0]];
  try {
    const documents = /** @type {never[]} */ (texts.map((text) => JSON.parse(text)));
    if (!merge || !isSound || !documents.every(isSound)) return null;
    return JSON.stringify(documents.reduce((old, next) => /** @type {never} */ (merge(old, next))));
  } catch {
    return null;
  }
}

/** @type {(old: KeptSettings, next: KeptSettings) => KeptSettings} */
function settings(old, next) {
  return { ...old, ...next, table: { ...old.table, ...next.table } };
}

/** @type {(old: KeptGame, next: KeptGame) => KeptGame} */
function game(old, next) {
  const standing = (/** @type {KeptGame} */ { status, at }) => (status === "won" ? Infinity : at);
  return standing(old) > standing(next) ? old : next;
}

/** @type {(old: Results, next: Results) => Results} */
function results(old, next) {
  const [longer, other] = old.earlier.played >= next.earlier.played ? [old, next] : [next, old];
  // What `longer` has already added to its totals must not count again.
  const shared = other.recent.findIndex(({ id }) => id === longer.recent[0]?.id);
  const news = other.recent.slice(longer.earlier.played > 0 ? Math.max(shared, 0) : 0);
  const days = betterDays(old.days, next.days);
  return { ...news.reduce(withResult, longer), days, at: Math.max(old.at, next.at) };
}

/** @type {(old: Solved, next: Solved) => Solved} */
function puzzles(old, next) {
  return { ...next, run: betterMarks(old.run, next.run), days: betterDays(old.days, next.days) };
}
