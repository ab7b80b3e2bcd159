// What a tap or a drop means. A move that cannot work is sent all the same: Python says why not.

/** @import { App } from "./app.js" */
/** @import { CardId } from "./types.d.ts" */

import { phrase } from "../ui/phrases.js";
import { canFinish, isInSet, isWholeSet, setsWith } from "./sets.js";

/**
 * Any set leaves when its cards are tapped one by one, in any order.
 * @param {App} app
 * @param {CardId} card
 */
export function tapCard(app, card) {
  const { rules, free, names } = app.shown;
  // A move on its way may uncover this card, and only Python can say.
  if (app.holds(() => tapCard(app, card), !free.includes(card))) return;
  if (app.selection.includes(card)) {
    app.selection = app.selection.filter((other) => other !== card);
    app.say(phrase("The {card} is not selected now.", { card: names[card] }));
    return;
  }
  if (!free.includes(card)) {
    app.send({ do: "remove", cards: [card] });
    return;
  }
  // A card that goes with none of a half-gathered set is a new start, or the set would be a trap.
  const isStranger =
    app.selection.every((other) => !isInSet(rules.sets, [other, card])) &&
    !fitsPile(app, [...app.selection, card]);
  if (app.selection.length > 1 && isStranger) app.selection = [];
  const cards = [...app.selection, card];
  (isForPile(app, cards) ? toPile : gather)(app, cards);
}

/**
 * @param {App} app
 * @param {CardId[]} cards those that were waiting, then the one just tapped
 */
function isForPile(app, cards) {
  const { rules, pile, free, pile_takes: pileTakes } = app.shown;
  if (!rules.has_pile) return false;
  const arePartners = cards.length > 1 && isWholeSet(rules.sets, cards);
  if (!arePartners && isWholeSet(rules.pile_sets, [...pile, ...cards])) return true;
  if (canFinish(rules.sets, cards, free)) return false;
  if (fitsPile(app, cards)) return true;
  // A lone card with nowhere else to go is the player's to misplace, or the pile's to refuse.
  return cards.length === 1 && (pileTakes.includes(cards[0]) || !isInSet(rules.sets, cards));
}

/**
 * @param {App} app
 * @param {CardId[]} cards
 */
export function fitsPile({ shown }, cards) {
  return isInSet(shown.rules.pile_sets, [...shown.pile, ...cards]);
}

/** @param {App} app */
export function tapPile(app) {
  if (app.holds(() => tapPile(app))) return;
  if (app.selection.length > 0) {
    toPile(app, app.selection);
  } else if (app.shown.pile.length > 0) {
    app.say(phrase("Only Undo takes a card back."));
  } else if (app.snapshot.notice.event !== "clear" && app.link.pending.length === 0) {
    // Just after a set has left, this is a tap that its last card did not need.
    app.say(phrase("Tap a card first."));
  }
}

/**
 * @param {App} app
 * @param {CardId[]} cards
 */
export function toPile(app, cards) {
  app.selection = [];
  app.send({ do: "pile", card: cards[cards.length - 1], waiting: cards.slice(0, -1) });
}

/**
 * Select these cards while they are part of a set; otherwise try to take them away.
 * @param {App} app
 * @param {CardId[]} cards
 */
export function gather(app, cards) {
  const sets = setsWith(app.shown.rules.sets, cards);
  if (sets.length > 0 && !isWholeSet(sets, cards)) {
    app.selection = cards;
    app.say(whatNext(app, cards, sets));
    return;
  }
  // One wrong tap does not throw away a set that is half gathered.
  if (sets.length > 0 || app.selection.length < 2) app.selection = [];
  app.send({ do: "remove", cards });
}

/**
 * @param {App} app
 * @param {CardId[]} cards
 * @param {string[]} sets
 */
function whatNext(app, cards, sets) {
  const card = app.shown.names[cards[cards.length - 1]];
  if (fitsPile(app, cards)) {
    return phrase("The {card} is selected. Tap the next card of its set, or the pile.", { card });
  }
  return sets.some((set) => set.length > 2)
    ? phrase("The {card} is selected. Tap the rest of its set.", { card })
    : phrase("The {card} is selected. Tap its partner.", { card });
}
