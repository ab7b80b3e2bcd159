/** @import { CardId } from "./types.d.ts" */

export const SUITS = /** @type {const} */ (["S", "H", "C", "D"]);

/** @param {CardId} id */
export function rankOf(id) {
  return "A23456789TJQK".indexOf(id[0]) + 1;
}

/** @param {CardId} id */
export function suitOf(id) {
  return /** @type {(typeof SUITS)[number]} */ (id[1]);
}
