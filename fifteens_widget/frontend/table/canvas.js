/** @import { App } from "./app.js" */
/** @import { Geometry, Snapshot } from "./types.d.ts" */

import { element } from "../ui/dom.js";
import { Animator } from "./animator.js";
import { Painter } from "./painter.js";
import { fan, outOfSight, sceneOf } from "./scene.js";

/**
 * The canvas under the buttons. It is redrawn at most once a frame, and not at all at rest.
 * @param {App} app
 * @returns {(geometry: Geometry) => void} brings it up to date
 */
export function createCanvas(app) {
  const canvas = app.areas.felt.appendChild(element("canvas", { "aria-hidden": true }));
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const animator = new Animator();
  /** @type {{ painter: Painter, geometry: Geometry, style: string, snapshot: Snapshot } | null} */
  let last = null;
  let frame = 0;

  function paint() {
    const { cards, isMoving } = animator.frame(performance.now());
    last?.painter.paint(app.shown, cards);
    canvas.dataset.painted = String(app.snapshot.turn);
    canvas.dataset.moving = String(isMoving);
    frame = isMoving ? requestAnimationFrame(paint) : 0;
  }
  app.signal.addEventListener("abort", () => cancelAnimationFrame(frame));

  return (geometry) => {
    const { snapshot } = app;
    const style = `${snapshot.settings.face} ${snapshot.settings.four_colour} ${devicePixelRatio}`;
    const isNewGame = last?.snapshot.key !== snapshot.key;
    const isResized = last?.geometry !== geometry;
    const scene = sceneOf(app, geometry);
    // A game that is already under way, as after a reload, is not dealt again.
    if (reducedMotion.matches || (isNewGame ? snapshot.can_undo : isResized)) {
      animator.jumpTo(scene);
    } else {
      if (isNewGame) animator.jumpTo(new Map());
      const stops = fan(last ? finishedPile(last.snapshot, snapshot) : [], geometry);
      animator.moveTo(scene, outOfSight(geometry), stops, performance.now());
    }
    const kept = !isResized && last?.style === style && last.painter;
    const painter = kept || new Painter(canvas, geometry, snapshot.settings);
    last = { painter, geometry, style, snapshot };
    if (kept) {
      frame ||= requestAnimationFrame(paint);
    } else {
      // Resizing has wiped the canvas, and waiting a frame would show that.
      cancelAnimationFrame(frame);
      paint();
    }
  };
}

/**
 * The cards of the pile, if it cleared between these two snapshots.
 * @param {Snapshot} before
 * @param {Snapshot} after
 */
function finishedPile(before, after) {
  const newest = after.cleared.at(-1) ?? [];
  return after.cleared.length > before.cleared.length && newest.includes(before.pile[0])
    ? newest
    : [];
}
