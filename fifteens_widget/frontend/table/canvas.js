/** @import { AnyApp, AnyGame, Geometry, Surface } from "./types.d.ts" */

import { element } from "../ui/dom.js";
import { Animator } from "./animator.js";
import { Painter } from "./painter.js";
import { outOfSight } from "./scene.js";

/**
 * The canvas under the buttons. It is redrawn at most once a frame, and not at all at rest.
 * @param {AnyApp} app
 * @param {Surface} surface
 * @returns {(geometry: Geometry) => void} brings it up to date
 */
export function createCanvas(app, surface) {
  const canvas = app.areas.felt.appendChild(element("canvas", { "aria-hidden": true }));
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const animator = new Animator();
  /** @type {{ painter: Painter, geometry: Geometry, style: string, snapshot: AnyGame } | null} */
  let last = null;
  let frame = 0;

  function paint() {
    const { cards, isMoving } = animator.frame(performance.now());
    last?.painter.paint(surface.backdrop(last.geometry), cards);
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
    const scene = surface.scene(geometry);
    // A game that is already under way, as after a reload, is not dealt again.
    if (reducedMotion.matches || (isNewGame ? snapshot.can_undo : isResized)) {
      animator.jumpTo(scene);
    } else {
      if (isNewGame) animator.jumpTo(new Map());
      const stops = last ? surface.stops(last.snapshot, geometry) : new Map();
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
