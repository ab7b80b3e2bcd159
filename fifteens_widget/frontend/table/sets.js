// Looking cards up in the lists of sets that Python gave. Nothing here knows what makes a set.

/** @import { CardId } from "./types.d.ts" */

import { RANK_LETTERS, rankOf } from "./card-ids.js";

/** @typedef {string[]} Sets each spelt with a letter for each card's rank: "A59" */

/** @param {CardId[]} cards */
function spelt(cards) {
  return cards.map((card) => RANK_LETTERS[rankOf(card) - 1]).join("");
}

/**
 * Whether `whole` has every rank of `part`, as often as `part` has it.
 * @param {string} whole
 * @param {string} part
 */
function holds(whole, part) {
  return [...part].every((rank) => part.split(rank).length <= whole.split(rank).length);
}

/**
 * The sets that these cards are all or part of.
 * @param {Sets} sets
 * @param {CardId[]} cards
 */
export function setsWith(sets, cards) {
  const ranks = spelt(cards);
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
 * The cards of the shortest set that can be made from `offered`; none if there is no such set.
 * @param {Sets} sets
 * @param {CardId[]} offered
 */
export function firstSetAmong(sets, offered) {
  const [set = ""] = sets
    .filter((each) => holds(spelt(offered), each))
    .sort((a, b) => a.length - b.length);
  const left = [...offered];
  return [...set].flatMap((rank) => left.splice(spelt(left).indexOf(rank), 1));
}

/**
 * Whether these cards are in a set that could be made from `offered`, which includes them.
 * @param {Sets} sets
 * @param {CardId[]} cards
 * @param {CardId[]} offered
 */
export function canFinish(sets, cards, offered) {
  return setsWith(sets, cards).some((set) => holds(spelt(offered), set));
}
