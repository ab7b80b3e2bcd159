/** @import { CardId } from "./types.d.ts" */

const RANKS = "A23456789TJQK";
export const SUITS = /** @type {const} */ (["S", "H", "C", "D"]);

/** @param {CardId} id */
export function rankOf(id) {
  return RANKS.indexOf(id[0]) + 1;
}

/** @param {CardId} id */
export function suitOf(id) {
  return /** @type {(typeof SUITS)[number]} */ (id[1]);
}

/**
 * A card of this rank, in a suit that differs from its neighbours'.
 * @param {number} rank
 * @param {number} place
 * @returns {CardId}
 */
export function sampleCard(rank, place) {
  return RANKS[rank - 1] + SUITS[(place + 1) % SUITS.length];
}
