/** @import { Rect } from "../types.d.ts" */
/** @import { DuelGeometry, Side, Snapshot } from "./types.d.ts" */

import { boardShapes } from "../board-shapes.js";
import { CARD_RATIO } from "../card-art.js";
import { cardAt, READOUT_HEIGHT } from "../geometry.js";

const WIDEST_CARD = 132;
const MARGIN = 8;
// In card widths.
const HELD = 0.6;
const PITCH = 0.66;
const SIGN = 1.42;
const PADDING = 0.1;
const SIDE_HEIGHT = HELD * CARD_RATIO + 2 * PADDING;
const PILED = 0.74;
const BETWEEN = 0.16;
/** Another arrangement must have cards this much bigger to be chosen over an earlier one. */
const WORTH_CHANGING = 1.12;

/**
 * The board lies between the two players. On a low felt, they sit side by side above it.
 * @param {Snapshot} snapshot
 * @param {number} width
 * @param {number} height
 * @returns {DuelGeometry}
 */
export function measureDuel(snapshot, width, height) {
  const { rules, choices } = snapshot;
  const rows = rules.shares_pile ? [5, 3, 9] : choices.square ? [3] : [3, 5, 9];
  return [false, true]
    .flatMap((abreast) => rows.map((across) => arrange(snapshot, across, abreast, width, height)))
    .reduce((a, b) => (b.slots[0].width > WORTH_CHANGING * a.slots[0].width ? b : a));
}

/**
 * @param {Snapshot} snapshot
 * @param {number} columns
 * @param {boolean} abreast
 * @param {number} width
 * @param {number} height
 * @returns {DuelGeometry}
 */
function arrange({ rules, board }, columns, abreast, width, height) {
  const [shape] = boardShapes({ kind: "grid", slots: board.length, rows: 0, columns }, 1);
  const places = rules.shares_pile ? rules.rounds_to_win : Math.ceil(board.length / 2);
  const side = SIGN + places * PITCH + PADDING;
  const wide = Math.max(shape.width, abreast ? 2 * side + BETWEEN : side);
  const tray = rules.shares_pile ? BETWEEN + PILED * CARD_RATIO : 0;
  const foot = rules.shares_pile ? READOUT_HEIGHT + 4 : 0;
  const tall = (abreast ? 1 : 2) * (SIDE_HEIGHT + BETWEEN) + shape.height + tray;
  const fits = Math.min((width - 2 * MARGIN) / wide, (height - 2 * MARGIN - foot) / tall);
  const unit = Math.max(8, Math.floor(Math.min(WIDEST_CARD, fits)));

  const spare = Math.max(0, height - 2 * MARGIN - tall * unit - foot);
  const air = Math.min(spare / 5, 0.25 * unit);
  const gaps = (abreast ? 1 : 2) + Number(rules.shares_pile);
  const [left, span] = [(width - wide * unit) / 2, wide * unit];
  const top = (height - tall * unit - foot - gaps * air) / 2;
  const x = (width - shape.width * unit) / 2;
  const y = top + (SIDE_HEIGHT + BETWEEN) * unit + air;
  const slots = shape.slots.map((slot) => cardAt(x + slot.x * unit, y + slot.y * unit, unit));
  const under = y + (shape.height + BETWEEN) * unit + air;

  const panel = { x: left, y: top, width: span, height: SIDE_HEIGHT * unit };
  const half = (span - BETWEEN * unit) / 2;
  const panels = abreast
    ? [left, left + span - half].map((at) => ({ ...panel, x: at, width: half }))
    : [{ ...panel, y: under + (rules.shares_pile ? tray * unit + foot + air : 0) }, panel];
  return {
    width,
    height,
    board: { x, y, width: shape.width * unit, height: shape.height * unit },
    slots,
    step: 0,
    waste: null,
    cleared: [slots[Math.floor(slots.length / 2)]],
    sides: panels.map((each) => sideIn(each, places, unit)),
    ...(rules.shares_pile
      ? trayIn({ x: left, y: under, width: span, height: PILED * CARD_RATIO * unit + foot }, unit)
      : { talon: null, pile: null, readout: null }),
  };
}

/**
 * @param {Rect} panel
 * @param {number} count
 * @param {number} unit
 * @returns {Side}
 */
function sideIn(panel, count, unit) {
  const held = Math.floor(HELD * unit);
  const pitch = Math.min(0.85 * unit, (panel.width - (SIGN + PADDING) * unit) / count);
  const first = panel.x + panel.width - PADDING * unit - held - (count - 1) * pitch;
  const place = (/** @type {number} */ at) =>
    cardAt(first + at * pitch, panel.y + PADDING * unit, held);
  return {
    panel,
    sign: { ...panel, width: first - panel.x },
    places: Array.from({ length: count }, (_, at) => place(at)),
  };
}

/**
 * @param {Rect} room
 * @param {number} unit
 */
function trayIn({ x, y, width, height }, unit) {
  const small = Math.floor(PILED * unit);
  const taken = small + BETWEEN * unit + 4;
  const pile = { x: x + taken, y, width: width - taken, height };
  return {
    talon: cardAt(x, y + (height - small * CARD_RATIO) / 2, small),
    pile,
    readout: { ...pile, y: y + height - READOUT_HEIGHT, height: READOUT_HEIGHT },
  };
}
