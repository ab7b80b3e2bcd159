// Days on the player's own calendar, and the daily challenge's mark for each.
// "t" is tried, "w" won, "s" won unaided, "." nothing. A capital was begun on the day itself.

/** @import { Day, Result, Results } from "../../storage/types.d.ts" */

import { locale, phrase } from "../../ui/phrases.js";

export const FIRST_MONTH = "2025-01";

const MOST_MONTHS = 120;
const WORST_FIRST = ".tws";
const DAY_MS = 86_400_000;

/** @returns {Day} */
export function today() {
  const now = new Date();
  return dayOf(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/**
 * Counted in UTC, where no day is 23 or 25 hours long.
 * @param {Day} day
 * @param {number} days
 */
export function addDays(day, days) {
  return dayOf(Date.parse(day) + days * DAY_MS);
}

/**
 * @param {string} month
 * @param {number} months
 */
export function addMonths(month, months) {
  const [year, number] = month.split("-").map(Number);
  return monthOf(dayOf(Date.UTC(year, number - 1 + months)));
}

export const monthOf = (/** @type {Day} */ day) => day.slice(0, 7);
export const dateOf = (/** @type {Day} */ day) => Number(day.slice(8));
const dayOf = (/** @type {number} */ time) => new Date(time).toISOString().slice(0, 10);

/**
 * @param {Day} day
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function dayInWords(day, parts) {
  return new Date(day).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });
}

/**
 * @param {Results["days"]} days
 * @param {Day} day
 */
export function markOf(days, day) {
  const letter = days[monthOf(day)]?.[dateOf(day) - 1] ?? ".";
  const kind = letter.toLowerCase();
  return {
    kind,
    isWon: kind === "w" || kind === "s",
    isOnTime: letter !== kind,
  };
}

/**
 * @param {string} old
 * @param {Result} result
 */
export function betterMark(old, { outcome, helped }) {
  const earned = outcome === "won" ? (helped ? "w" : "s") : "t";
  return WORST_FIRST[Math.max(WORST_FIRST.indexOf(old), WORST_FIRST.indexOf(earned))];
}

/**
 * The better mark in each place, as a capital if either is one.
 * @param {string} one
 * @param {string} other
 */
export function betterMarks(one = "", other = "") {
  return Array.from({ length: Math.max(one.length, other.length) }, (_, at) => {
    const both = (one[at] ?? ".") + (other[at] ?? ".");
    const ranks = [...both.toLowerCase()].map((kind) => WORST_FIRST.indexOf(kind));
    const best = WORST_FIRST[Math.max(...ranks)];
    return both === both.toLowerCase() ? best : best.toUpperCase();
  }).join("");
}

/**
 * @param {Results["days"]} one
 * @param {Results["days"]} other
 */
export function betterDays(one, other) {
  const months = Object.keys({ ...one, ...other }).sort();
  return Object.fromEntries(months.map((month) => [month, betterMarks(one[month], other[month])]));
}

/**
 * A game begun before midnight still counts for its day when it is won after.
 * @param {Results["days"]} days
 * @param {Day} day
 * @param {Result} result
 * @param {Day} now
 */
export function withMark(days, day, result, now) {
  // Tomorrow is allowed, because a friend's link may come from a time zone that is ahead.
  if (day > addDays(now, 1) || result.outcome === "coach") return days;
  const old = markOf(days, day);
  const best = betterMark(old.kind, result);
  const letters = [...(days[monthOf(day)] ?? "").padEnd(dateOf(day), ".")];
  letters[dateOf(day) - 1] = old.isOnTime || now <= day ? best.toUpperCase() : best;
  const months = Object.entries({ ...days, [monthOf(day)]: letters.join("") });
  return Object.fromEntries(months.sort().slice(-MOST_MONTHS));
}

/**
 * Days in a row that were won on time. Today does not end a streak while there is time to play.
 * @param {Results["days"]} days
 * @param {Day} now
 */
export function streaksOf(days, now) {
  /** @type {Map<Day, number>} */
  const runs = new Map();
  let won = 0;
  for (const month of Object.keys(days).sort()) {
    for (let index = 0; index < days[month].length; index++) {
      const day = addDays(`${month}-01`, index);
      const { isWon, isOnTime } = markOf(days, day);
      won += Number(isWon);
      if (isWon && isOnTime) runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
    }
  }
  const streak = runs.get(now) ?? runs.get(addDays(now, -1)) ?? 0;
  return { streak, best: Math.max(0, ...runs.values()), won };
}

/**
 * What a day's challenge is called in place of its deal number.
 * @param {Day} day
 */
export function dailyName(day) {
  return phrase("Daily, {date}", { date: dayInWords(day, { day: "numeric", month: "short" }) });
}
