/** @import { Target, Targets } from "./targets.js" */
/** @import { AnyApp, Drop, Rect } from "./types.d.ts" */

const DRAG_STARTS_AT = 8;
/** In card widths. */
const LONGEST_SLIP = 0.75;
const CLICK_FOLLOWS_WITHIN_MS = 700;

/**
 * Taps and drags, by any number of fingers. A tap is taken from the pointer, not the click, so
 * that two fingers at once and a finger that slips a little still count.
 * @param {AnyApp} app
 * @param {Targets} targets
 * @param {(drop: Drop) => void} drop
 */
export function listenToPointer(app, targets, drop) {
  const { felt } = app.areas;
  /** @type {Map<number, { target: Target, x: number, y: number, furthest: number }>} */
  const presses = new Map();
  let liftedAt = Number.NEGATIVE_INFINITY;

  felt.addEventListener("pointerdown", (event) => {
    const target = targets.of(event.target);
    const isHeld = [...presses.values()].some((press) => press.target.key === target?.key);
    if (!target || isHeld || event.button !== 0) return;
    presses.set(event.pointerId, { target, x: event.clientX, y: event.clientY, furthest: 0 });
    /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
  });

  felt.addEventListener("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    press.furthest = Math.max(press.furthest, Math.hypot(dx, dy));
    const { card, isLive } = press.target;
    if (!card || !isLive || press.furthest < DRAG_STARTS_AT) return;
    app.drags.set(card, { dx, dy });
    app.render();
  });

  /** @param {PointerEvent} event */
  function release(event) {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const { target, furthest } = press;
    const { card = "", rect } = target;
    const drag = app.drags.get(card);
    presses.delete(event.pointerId);
    app.drags.delete(card);
    liftedAt = event.timeStamp;
    if (event.type === "pointerup") {
      const landed = drag ? { ...rect, x: rect.x + drag.dx, y: rect.y + drag.dy } : rect;
      const onto = targetUnder(landed);
      if (drag && onto?.key !== target.key) drop({ source: target, card, landed, onto });
      // A finger that slipped meant a tap. A card carried off and put back was a change of mind.
      else if (furthest < rect.width * LONGEST_SLIP) target.press();
    }
    app.render();
  }
  // On the document, which also hears of a capture that was lost with its button.
  for (const type of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
    document.addEventListener(type, release, { signal: app.signal });
  }

  // The keyboard and screen readers send only a click.
  felt.addEventListener("click", (event) => {
    const isEcho = event.detail > 0 && event.timeStamp - liftedAt < CLICK_FOLLOWS_WITHIN_MS;
    if (!isEcho) targets.of(event.target)?.press();
  });

  /**
   * What a card here would lie on. The place of one that another finger has lifted is bare felt.
   * @param {Rect} landed
   * @returns {Target | undefined}
   */
  function targetUnder(landed) {
    const shared = (/** @type {Target} */ target) => overlap(target.rect, landed);
    return [...targets.byButton.values()]
      .filter(({ isLive, key, card = "" }) => (isLive || key === "waste") && !app.drags.has(card))
      .filter((target) => shared(target) > 0)
      .sort((a, b) => shared(b) - shared(a))[0];
  }
}

/**
 * @param {Rect} a
 * @param {Rect} b
 */
export function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}
