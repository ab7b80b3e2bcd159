// The arithmetic of statistics. A deal has one entry, however often it is reported.

/** @import { Best, Result, Results, Totals } from "../../storage/types.d.ts" */

import { NO_TOTALS } from "../../storage/soundness.js";
import { locale } from "../../ui/phrases.js";

const MOST_RECENT = 300;

/** @type {Results} */
export const NO_RESULTS = {
  version: 1,
  title: "",
  at: 0,
  earlier: NO_TOTALS,
  recent: [],
  days: {},
};

/**
 * A win is final, and help once taken is not forgotten.
 * @param {Results} results
 * @param {Result} result
 * @returns {Results}
 */
export function withResult(results, result) {
  const known = results.recent.find(({ id }) => id === result.id);
  if (known?.outcome === "won") return results;
  const merged = { ...result, helped: result.helped || Boolean(known?.helped) };
  const all = known
    ? results.recent.map((each) => (each === known ? merged : each))
    : [...results.recent, merged];
  const earlier = all.slice(0, -MOST_RECENT).reduce(add, results.earlier);
  const bests = withWin(bestsOf(results), merged);
  return { ...results, earlier, recent: all.slice(-MOST_RECENT), bests };
}

/**
 * The first release kept none, so they start from the wins that it remembered.
 * @param {Results} results
 * @returns {Record<string, Best>}
 */
export function bestsOf({ bests, earlier, recent }) {
  /** @type {Record<string, Best>} */
  const before = earlier.won
    ? { any: { won: earlier.won, moves: 0, seconds: earlier.fastest } }
    : {};
  return bests ?? recent.reduce(withWin, before);
}

/**
 * @param {Record<string, Best>} bests
 * @param {Result} result
 */
function withWin(bests, { outcome, moves, seconds, grade, is_team: isTeam }) {
  if (outcome !== "won" || isTeam) return bests;
  const improved = (grade ? ["any", grade] : ["any"]).map((kind) => {
    const old = bests[kind] ?? { won: 0, moves: 0, seconds: 0 };
    const best = {
      won: old.won + 1,
      moves: least(old.moves, moves),
      seconds: least(old.seconds, seconds),
    };
    return [kind, best];
  });
  return { ...bests, ...Object.fromEntries(improved) };
}

/** @type {(one: number, other: number) => number} 0 stands for none. */
const least = (one, other) => Math.min(one || other, other || one);

/**
 * @param {Results} results
 * @param {string[]} [open] games that may still be won, and so have not ended a streak
 * @returns {Totals}
 */
export function totalsOf({ earlier, recent }, open = []) {
  const ended = recent.filter(({ id, outcome }) => !open.includes(id) || outcome !== "played");
  const totals = ended.reduce(add, earlier);
  return { ...totals, played: totals.played + recent.length - ended.length };
}

/**
 * @param {Totals} totals
 * @param {Result} result
 * @returns {Totals}
 */
function add(totals, { outcome, helped, seconds }) {
  if (outcome === "coach") return totals;
  if (outcome === "played") return { ...totals, played: totals.played + 1, streak: 0 };
  return {
    played: totals.played + 1,
    won: totals.won + 1,
    unaided: totals.unaided + Number(!helped),
    streak: totals.streak + 1,
    best_streak: Math.max(totals.best_streak, totals.streak + 1),
    fastest: least(totals.fastest, seconds),
  };
}

/**
 * Only a perfect record reads 100%, and only no wins at all 0%.
 * @param {{ won: number, played: number }} totals
 */
export function rateOf({ won, played }) {
  if (played === 0) return "–";
  const percent = Math.round((100 * won) / played);
  return percentText(won === 0 || won === played ? percent : Math.min(99, Math.max(1, percent)));
}

/** @param {number} percent */
export function percentText(percent) {
  return (percent / 100).toLocaleString(locale(), { style: "percent" });
}
