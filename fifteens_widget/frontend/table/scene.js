/** @import { App } from "./app.js" */
/** @import { CardId, Geometry, Placement, Rect, Scene, Snapshot } from "./types.d.ts" */

import { CARD_RATIO } from "./card-art.js";
import { SUITS, suitOf } from "./card-ids.js";
import { cardAt } from "./geometry.js";

const LIFT = 0.07;
const PILE_PADDING = 5;

/**
 * Where every face-up card belongs right now. Getting there is the animator's business.
 * @param {App} app
 * @param {Geometry} geometry
 * @returns {Scene}
 */
export function sceneOf({ shown, selection, drags }, geometry) {
  const scene = shown.status === "won" ? wreath(shown, geometry) : heaps(shown, geometry);
  const inPlay = (/** @type {CardId} */ card, /** @type {Rect} */ rect) => {
    const placement = place(rect, "board");
    if (selection.includes(card)) {
      Object.assign(placement, { mark: "selected", y: rect.y - Math.round(LIFT * rect.width) });
    } else if (shown.lit.includes(card)) {
      placement.mark = shown.notice.event === "stuck" ? "stuck" : "hinted";
    } else if (shown.lit.length > 0) {
      placement.mark = "unlit";
    } else if (!shown.free.includes(card)) {
      placement.mark = "covered";
    }
    scene.set(card, placement);
  };
  shown.stacks.forEach((stack, slot) => {
    for (const [depth, card] of stack.entries()) inPlay(card, inStack(geometry, slot, depth));
  });
  if (geometry.waste) for (const card of shown.waste) inPlay(card, geometry.waste);
  if (geometry.talon && shown.talon.top) inPlay(shown.talon.top, geometry.talon);
  for (const [at, card] of shown.talon.open.entries()) {
    if (geometry.row) inPlay(card, geometry.row[at]);
  }
  for (const [card, placement] of fan(shown.pile, geometry)) {
    scene.set(card, shown.status === "stuck" ? { ...placement, mark: "stuck" } : placement);
  }
  return carried(scene, drags);
}

/**
 * The scene, with each card that a finger holds under that finger.
 * @param {Scene} scene
 * @param {App["drags"]} drags
 */
export function carried(scene, drags) {
  for (const [card, { dx, dy }] of drags) {
    const held = scene.get(card);
    scene.delete(card);
    if (held) scene.set(card, { ...held, x: held.x + dx, y: held.y + dy, zone: "hand" });
  }
  return scene;
}

/**
 * @param {Geometry} geometry
 * @param {number} slot
 * @param {number} depth
 * @returns {Rect}
 */
export function inStack(geometry, slot, depth) {
  const rect = geometry.slots[slot];
  return { ...rect, y: rect.y + Math.max(depth, 0) * geometry.step };
}

/**
 * The cards of a pile, side by side while they fit and overlapping after that.
 * @param {CardId[]} cards
 * @param {Geometry} geometry
 * @returns {Scene}
 */
export function fan(cards, { pile, readout }) {
  if (!pile || !readout) return new Map();
  const width = Math.floor((readout.y - pile.y - PILE_PADDING) / CARD_RATIO);
  const spare = pile.width - 2 * PILE_PADDING - width;
  const pitch = Math.min(width * 1.08, spare / Math.max(1, cards.length - 1));
  const left = pile.x + (pile.width - width - pitch * (cards.length - 1)) / 2;
  const at = (/** @type {number} */ n) => cardAt(left + n * pitch, pile.y + PILE_PADDING, width);
  return new Map(cards.map((card, index) => [card, place(at(index), "pile")]));
}

/**
 * Where a hidden card is: face down on the talon or, with no talon, where the deal starts from.
 * @param {Geometry} geometry
 * @returns {Placement}
 */
export function outOfSight(geometry) {
  return { ...place(geometry.talon ?? geometry.cleared[0], "talon"), turn: 0 };
}

/**
 * @param {Snapshot} shown
 * @param {Geometry} geometry
 * @returns {Scene}
 */
function heaps(shown, { cleared }) {
  const heapOf = (/** @type {CardId} */ card) => cleared[SUITS.indexOf(suitOf(card))] ?? cleared[0];
  const rectOf = cleared.length > 1 ? heapOf : () => cleared[0];
  return new Map(shown.cleared.flat().map((card) => [card, place(rectOf(card), "cleared")]));
}

/**
 * After a win, the cleared cards stand in a ring.
 * @param {Snapshot} shown
 * @param {Geometry} geometry
 * @returns {Scene}
 */
function wreath(shown, geometry) {
  const cards = shown.cleared.flat();
  const across = Math.min(geometry.width, geometry.height) * 0.94;
  const width = Math.floor(Math.min(geometry.slots[0].width, across * 0.15));
  const radius = (across - width * CARD_RATIO) / 2;
  return new Map(
    cards.map((card, index) => {
      const angle = (2 * Math.PI * index) / cards.length;
      const x = (geometry.width - width) / 2 + radius * Math.sin(angle);
      const y = (geometry.height - width * CARD_RATIO) / 2 - radius * Math.cos(angle);
      return [card, { x, y, width, angle, turn: 1, zone: "wreath" }];
    }),
  );
}

/**
 * @param {Rect} rect
 * @param {Placement["zone"]} zone
 * @returns {Placement}
 */
export function place({ x, y, width }, zone) {
  return { x, y, width, angle: 0, turn: 1, zone };
}
