// A card's id is its rank, its suit and perhaps its copy: "7H", "QH2", or "12H" for a number card.

/** @import { CardId } from "./types.d.ts" */

export const SUITS = /** @type {const} */ (["S", "H", "C", "D"]);

/** A letter for each rank, as the lists of sets spell it. */
export const RANK_LETTERS = "A23456789TJQKnopqrst";

/** @param {CardId} id */
export function isNumeral(id) {
  return /^\d\d/.test(id);
}

/** @param {CardId} id */
export function rankOf(id) {
  return isNumeral(id) ? Number(id.slice(0, 2)) : RANK_LETTERS.indexOf(id[0]) + 1;
}

/** @param {CardId} id */
export function suitOf(id) {
  return /** @type {(typeof SUITS)[number]} */ (id[isNumeral(id) ? 2 : 1]);
}
