/** @import { CardId, Command, Snapshot } from "./types.d.ts" */

import { isWholeSet } from "./sets.js";

/**
 * The snapshot with the cards of unanswered commands already moved, so that a slow link does not
 * feel slow. It moves only what the snapshot allows, and the next one corrects it.
 * @param {Snapshot} snapshot
 * @param {Command[]} pending
 * @returns {Snapshot}
 */
export function foresee(snapshot, pending) {
  let shown = snapshot;
  for (const command of pending) {
    const cards = /** @type {CardId[]} */ (command.cards ?? [command.card]);
    if (!cards.every((card) => shown.free.includes(card))) continue;
    if (command.do === "pile" && shown.pile_takes.includes(cards[0])) {
      shown = { ...without(shown, cards), pile: [...shown.pile, ...cards] };
    } else if (command.do === "remove" && isWholeSet(shown.rules, cards)) {
      shown = { ...without(shown, cards), cleared: [...shown.cleared, cards] };
    }
  }
  return shown;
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
