/** @import { App } from "./app.js" */
/** @import { CardId } from "./types.d.ts" */

import { rankOf } from "./card-ids.js";
import { holds, isWholeSet, setsWith } from "./sets.js";

// What a tap or a drop means. A move that cannot work is sent all the same: Python says why not.

/**
 * @param {App} app
 * @param {CardId} card
 */
export function tapCard(app, card) {
  const { rules, free, pile_takes: pileTakes } = app.shown;
  // A move on its way may uncover this card, and only Python can say.
  if (app.holds(() => tapCard(app, card), !free.includes(card))) return;
  if (app.selection.includes(card)) {
    app.selection = app.selection.filter((other) => other !== card);
    app.say(`The ${app.shown.names[card]} is not selected now.`);
    return;
  }
  if (!free.includes(card)) {
    app.send({ do: "remove", cards: [card] });
    return;
  }
  // A card that goes with none of a half-gathered set is a new start, or the set would be a trap.
  const isStranger = app.selection.every((other) => setsWith(rules, [other, card]).length === 0);
  if (app.selection.length > 1 && isStranger) app.selection = [];
  if (app.selection.length === 0 && rules.has_pile) {
    const sets = setsWith(rules, [card]);
    const hasPartners = sets.some((set) => holds(free.map(rankOf), set));
    if (!hasPartners && (pileTakes.includes(card) || sets.length === 0)) {
      toPile(app, [card]);
      return;
    }
  }
  gather(app, [...app.selection, card]);
}

/** @param {App} app */
export function tapPile(app) {
  if (app.holds(() => tapPile(app))) return;
  if (app.selection.length > 0) {
    toPile(app, app.selection);
  } else {
    app.say(app.shown.pile.length ? "Only Undo takes a card back." : "Tap a card first.");
  }
}

/**
 * @param {App} app
 * @param {CardId[]} cards
 */
export function toPile(app, cards) {
  app.selection = [];
  for (const card of cards) app.send({ do: "pile", card });
}

/**
 * Select these cards while they are part of a set; otherwise try to take them away.
 * @param {App} app
 * @param {CardId[]} cards
 */
export function gather(app, cards) {
  const { rules, names, pile_takes: pileTakes } = app.shown;
  const sets = setsWith(rules, cards);
  if (sets.length > 0 && !isWholeSet(rules, cards)) {
    const card = cards[cards.length - 1];
    const next = sets.some((set) => set.length > 2) ? "the rest of its set" : "its partner";
    const orPile = pileTakes.includes(card) ? ", or the pile" : "";
    app.selection = cards;
    app.say(`The ${names[card]} is selected. Tap ${next}${orPile}.`);
    return;
  }
  // One wrong tap does not throw away a set that is half gathered.
  if (sets.length > 0 || app.selection.length < 2) app.selection = [];
  app.send({ do: "remove", cards });
}
