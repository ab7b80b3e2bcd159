/** @import { CardId, Rules } from "./types.d.ts" */

import { rankOf } from "./card-ids.js";

/**
 * Whether `whole` has every rank of `part`, as often as `part` has it.
 * @param {number[]} whole
 * @param {number[]} part
 */
export function holds(whole, part) {
  const count = (/** @type {number[]} */ ranks, /** @type {number} */ rank) =>
    ranks.filter((other) => other === rank).length;
  return part.every((rank) => count(part, rank) <= count(whole, rank));
}

/**
 * The sets, from the list Python gave, that these cards are all or part of.
 * @param {Rules} rules
 * @param {CardId[]} cards
 */
export function setsWith(rules, cards) {
  const ranks = cards.map(rankOf);
  return rules.sets.filter((set) => holds(set, ranks));
}

/**
 * @param {Rules} rules
 * @param {CardId[]} cards
 */
export function isWholeSet(rules, cards) {
  return setsWith(rules, cards).some((set) => set.length === cards.length);
}
