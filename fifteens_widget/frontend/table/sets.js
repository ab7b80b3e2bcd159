// Looking cards up in the lists of sets that Python gave. Nothing here knows what makes a set.

/** @import { CardId } from "./types.d.ts" */

import { rankOf } from "./card-ids.js";

/** @typedef {number[][]} Sets */

/**
 * Whether `whole` has every rank of `part`, as often as `part` has it.
 * @param {number[]} whole
 * @param {number[]} part
 */
function holds(whole, part) {
  const count = (/** @type {number[]} */ ranks, /** @type {number} */ rank) =>
    ranks.filter((other) => other === rank).length;
  return part.every((rank) => count(part, rank) <= count(whole, rank));
}

/**
 * The sets that these cards are all or part of.
 * @param {Sets} sets
 * @param {CardId[]} cards
 */
export function setsWith(sets, cards) {
  const ranks = cards.map(rankOf);
  return sets.filter((set) => holds(set, ranks));
}

/**
 * @param {Sets} sets
 * @param {CardId[]} cards
 */
export function isInSet(sets, cards) {
  return setsWith(sets, cards).length > 0;
}

/**
 * @param {Sets} sets
 * @param {CardId[]} cards
 */
export function isWholeSet(sets, cards) {
  return setsWith(sets, cards).some((set) => set.length === cards.length);
}

/**
 * Whether these cards are in a set that could be made from `offered`, which includes them.
 * @param {Sets} sets
 * @param {CardId[]} cards
 * @param {CardId[]} offered
 */
export function canFinish(sets, cards, offered) {
  return setsWith(sets, cards).some((set) => holds(offered.map(rankOf), set));
}
