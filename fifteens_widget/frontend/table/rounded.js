/** @import { Rect } from "./types.d.ts" */

/**
 * Add a rectangle with round corners to the path. Safari 15 has no method for it.
 * @param {CanvasRenderingContext2D} context
 * @param {Rect} rect
 * @param {number} radius
 */
export function traceRounded(context, { x, y, width, height }, radius) {
  const [right, bottom] = [x + width, y + height];
  context.moveTo(x + radius, y);
  context.arcTo(right, y, right, bottom, radius);
  context.arcTo(right, bottom, x, bottom, radius);
  context.arcTo(x, bottom, x, y, radius);
  context.arcTo(x, y, right, y, radius);
  context.closePath();
}
