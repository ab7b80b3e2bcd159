/** @import { CardId, Command, Snapshot } from "./types.d.ts" */

import { isInSet, isWholeSet } from "./sets.js";

/**
 * The snapshot with the cards of unanswered commands already moved, so that a slow link does not
 * feel slow. It moves only what the snapshot allows, and the next one corrects it.
 * @param {Snapshot} snapshot
 * @param {Command[]} pending
 * @returns {Snapshot}
 */
export function foresee(snapshot, pending) {
  return pending.reduce((shown, command) => {
    const { rules, free, pile, cleared, pile_takes: pileTakes } = shown;
    const cards = cardsOf(command);
    if (cards.length === 0 || !cards.every((card) => free.includes(card))) return shown;
    const isPiled = command.do === "pile";
    const set = isPiled ? [...pile, ...cards] : cards;
    const rest = without(shown, cards);
    if (isWholeSet(isPiled ? rules.pile_sets : rules.sets, set)) {
      return { ...rest, pile: isPiled ? [] : pile, cleared: [...cleared, set] };
    }
    const isTaken = isInSet(rules.pile_sets, set) || pileTakes.includes(cards[0]);
    return isPiled && isTaken ? { ...rest, pile: set } : shown;
  }, snapshot);
}

/** @param {Command} command */
function cardsOf(command) {
  if (command.do === "pile") return [...(command.waiting ?? []), command.card];
  return command.do === "remove" ? command.cards : [];
}

/**
 * @param {Snapshot} snapshot
 * @param {CardId[]} cards
 * @returns {Snapshot}
 */
function without(snapshot, cards) {
  const stays = (/** @type {CardId} */ card) => !cards.includes(card);
  const { talon } = snapshot;
  return {
    ...snapshot,
    stacks: snapshot.stacks.map((stack) => stack.filter(stays)),
    waste: snapshot.waste.filter(stays),
    free: snapshot.free.filter(stays),
    talon: talon.top && !stays(talon.top) ? { ...talon, top: null, count: talon.count - 1 } : talon,
  };
}
