/** @import { Layout } from "./types.d.ts" */

import { CARD_RATIO } from "./card-art.js";

/**
 * A board measured in card widths.
 * @typedef {{ width: number, height: number, step: number, slots: { x: number, y: number }[] }} Shape
 */

export const GAP = 0.1;
const TIGHT_GAP = 0.05;
// How much of a covered card's height shows, from roomy to tight.
const STACK_STEPS = [0.36, 0.31, 0.27];
const PYRAMID_STEPS = [0.8, 0.7, 0.6, 0.5, 0.42];

/**
 * The ways this layout can be drawn. The geometry takes the first that gives the biggest cards.
 * @param {Layout} layout
 * @param {number} depth of the tallest stack
 * @returns {Shape[]}
 */
export function boardShapes(layout, depth) {
  if (layout.kind === "pyramid")
    return PYRAMID_STEPS.map((shows) => pyramid(layout.rows, shows * CARD_RATIO));
  if (layout.kind === "grid") return [inRows(layout.slots, depth, layout.columns, 0)];
  return [1, 2, 3].flatMap((rows) =>
    STACK_STEPS.map((shows) =>
      inRows(layout.slots, depth, Math.ceil(layout.slots / rows), shows * CARD_RATIO),
    ),
  );
}

/**
 * @param {number} slots
 * @param {number} depth
 * @param {number} across
 * @param {number} step
 * @returns {Shape}
 */
function inRows(slots, depth, across, step) {
  const rowHeight = CARD_RATIO + (Math.max(depth, 1) - 1) * step + GAP;
  const places = Array.from({ length: slots }, (_, slot) => {
    const row = Math.floor(slot / across);
    const indent = Math.max(0, (row + 1) * across - slots) / 2;
    return { x: (indent + (slot % across)) * (1 + GAP), y: row * rowHeight };
  });
  return {
    width: across * (1 + GAP) - GAP,
    height: Math.ceil(slots / across) * rowHeight - GAP,
    step,
    slots: places,
  };
}

/**
 * @param {number} rows
 * @param {number} step
 * @returns {Shape}
 */
function pyramid(rows, step) {
  const slots = [];
  for (let row = 0; row < rows; row++) {
    for (let place = 0; place <= row; place++) {
      slots.push({ x: ((rows - 1 - row) / 2 + place) * (1 + TIGHT_GAP), y: row * step });
    }
  }
  const height = (rows - 1) * step + CARD_RATIO;
  return { width: rows * (1 + TIGHT_GAP) - TIGHT_GAP, height, step: 0, slots };
}
