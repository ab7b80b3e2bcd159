/** @import { App } from "./app.js" */
/** @import { Target, Targets } from "./targets.js" */
/** @import { CardId, Geometry, Rect } from "./types.d.ts" */

import { isWholeSet, setsWith } from "./sets.js";
import { gather, toPile } from "./taps.js";

const DRAG_STARTS_AT = 8;
/** In card widths. */
const LONGEST_SLIP = 0.75;
const CLICK_FOLLOWS_WITHIN_MS = 700;

/**
 * Taps and drags. A tap is taken from the pointer, not the click, so that two fingers at once and
 * a finger that slips a little still count.
 * @param {App} app
 * @param {Targets} targets
 * @param {() => Geometry | null} geometry
 */
export function listenToPointer(app, targets, geometry) {
  const { felt } = app.areas;
  /** @type {Map<number, { target: Target, x: number, y: number, furthest: number }>} */
  const presses = new Map();
  let liftedAt = Number.NEGATIVE_INFINITY;

  felt.addEventListener("pointerdown", (event) => {
    const target = targets.of(event.target);
    if (!target || event.button !== 0) return;
    presses.set(event.pointerId, { target, x: event.clientX, y: event.clientY, furthest: 0 });
    /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
  });

  felt.addEventListener("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    const card = press?.target.isLive && press.target.card;
    if (!card || (app.drag && app.drag.card !== card)) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    press.furthest = Math.max(press.furthest, Math.hypot(dx, dy));
    if (press.furthest < DRAG_STARTS_AT) return;
    app.drag = { card, dx, dy };
    app.render();
  });

  /** @param {PointerEvent} event */
  function release(event) {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const { target, furthest } = press;
    presses.delete(event.pointerId);
    liftedAt = event.timeStamp;
    const drag = app.drag?.card === target.card ? app.drag : null;
    if (drag) app.drag = null;
    if (event.type === "pointerup") {
      const landed = drag && {
        ...target.rect,
        x: target.rect.x + drag.dx,
        y: target.rect.y + drag.dy,
      };
      if (drag && landed) drop(target, drag.card, landed, furthest);
      else target.press();
    }
    app.render();
  }
  felt.addEventListener("pointerup", release);
  felt.addEventListener("pointercancel", release);

  // The keyboard and screen readers send only a click.
  felt.addEventListener("click", (event) => {
    const isEcho = event.detail > 0 && event.timeStamp - liftedAt < CLICK_FOLLOWS_WITHIN_MS;
    if (!isEcho) targets.of(event.target)?.press();
  });

  /**
   * @param {Target} source
   * @param {CardId} card
   * @param {Rect} landed
   * @param {number} furthest how far the card was carried, at most
   */
  function drop(source, card, landed, furthest) {
    const shared = (/** @type {Target} */ target) => overlap(target.rect, landed);
    const [onto] = [...targets.byButton.values()]
      .filter((target) => (target.isLive || target.key === "waste") && shared(target) > 0)
      .sort((a, b) => shared(b) - shared(a));
    const dragged = [card, ...(onto?.card ? [onto.card] : [])];
    const withSelection = [...new Set([...app.selection, ...dragged])];
    const isJoining = setsWith(app.shown.rules, withSelection).length > 0;
    const cards =
      isJoining || setsWith(app.shown.rules, dragged).length === 0 ? withSelection : dragged;
    if (onto?.key === source.key) {
      // A finger that slipped meant a tap. A card carried off and put back was a change of mind.
      if (furthest < source.rect.width * LONGEST_SLIP) source.press();
    } else if (onto?.key === "pile") {
      toPile(app, [card]);
    } else if (
      source.key === "talon" &&
      onto?.key === "waste" &&
      !isWholeSet(app.shown.rules, cards)
    ) {
      app.send({ do: "draw" });
    } else if (onto?.card || geometry()?.cleared.some((heap) => overlap(heap, landed) > 0)) {
      gather(app, cards);
    }
  }
}

/**
 * @param {Rect} a
 * @param {Rect} b
 */
function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}
