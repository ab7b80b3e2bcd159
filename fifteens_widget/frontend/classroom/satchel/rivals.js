// Two texts of one of the table's documents, made one. Python merges the lessons' and Practice's.

/** @import { KeptGame, KeptSettings, Results } from "../../storage/types.d.ts" */

import { checkFor } from "../../storage/soundness.js";
import { withMarksOf } from "../../table/keeping/days.js";
import { withResult } from "../../table/keeping/results.js";

/**
 * Null if they are not the table's, or cannot all be read.
 * @param {string} name
 * @param {string[]} texts oldest first
 */
export function mergedText(name, texts) {
  const isSound = checkFor(name);
  const merge = name === "settings" ? settings : name.startsWith("game:") ? game : results;
  try {
    const documents = /** @type {never[]} */ (texts.map((text) => JSON.parse(text)));
    if (!isSound || !documents.every(isSound)) return null;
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
  const days = withMarksOf(old.days, next.days);
  return { ...other.recent.reduce(withResult, longer), days, at: Math.max(old.at, next.at) };
}
