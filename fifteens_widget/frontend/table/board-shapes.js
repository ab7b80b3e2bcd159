/** @import { Layout } from "./types.d.ts" */

import { CARD_RATIO } from "../cards/paint.js";

/**
 * A board measured in card widths.
 * @typedef {{ width: number, height: number, step: number, slots: { x: number, y: number }[] }} Shape
 */

export const GAP = 0.1;
const TIGHT_GAP = 0.05;
const STACK_STEP = 0.27 * CARD_RATIO;
const PYRAMID_STEP = 0.52 * CARD_RATIO;

/**
 * The ways this layout can be drawn. The geometry takes whichever gives the biggest cards.
 * @param {Layout} layout
 * @returns {Shape[]}
 */
export function boardShapes(layout) {
  if (layout.kind === "pyramid") return [pyramid(layout.rows)];
  if (layout.kind === "grid") return [inRows(layout, layout.columns)];
  return [1, 2, 3].map((rows) => inRows(layout, Math.ceil(layout.slots / rows)));
}

/**
 * @param {Layout} layout
 * @param {number} across
 * @returns {Shape}
 */
function inRows({ slots, depth }, across) {
  const rowHeight = CARD_RATIO + (Math.max(depth, 1) - 1) * STACK_STEP + GAP;
  const places = Array.from({ length: slots }, (_, slot) => {
    const row = Math.floor(slot / across);
    const indent = Math.max(0, (row + 1) * across - slots) / 2;
    return { x: (indent + (slot % across)) * (1 + GAP), y: row * rowHeight };
  });
  return {
    width: across * (1 + GAP) - GAP,
    height: Math.ceil(slots / across) * rowHeight - GAP,
    step: STACK_STEP,
    slots: places,
  };
}

/**
 * @param {number} rows
 * @returns {Shape}
 */
function pyramid(rows) {
  const slots = [];
  for (let row = 0; row < rows; row++) {
    for (let place = 0; place <= row; place++) {
      slots.push({ x: ((rows - 1 - row) / 2 + place) * (1 + TIGHT_GAP), y: row * PYRAMID_STEP });
    }
  }
  const height = (rows - 1) * PYRAMID_STEP + CARD_RATIO;
  return { width: rows * (1 + TIGHT_GAP) - TIGHT_GAP, height, step: 0, slots };
}
