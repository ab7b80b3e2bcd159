/** @import { Shape } from "./board-shapes.js" */
/** @import { Geometry, Rect, RulesView, Snapshot } from "./types.d.ts" */

import { boardShapes, GAP } from "./board-shapes.js";
import { CARD_RATIO } from "./card-art.js";

const WIDEST_CARD = 150;
const SMALLEST_TARGET = 44;
const SMALLEST_CARD = 30;
const COMFORTABLE_CARD = 56;
const TALLEST_FELT = 2000;
export const CAPTION_HEIGHT = 20;
export const READOUT_HEIGHT = 30;
// In card widths.
const SMALL_CARD = 0.78;
const SIDE_GAP = 0.45;
const TRAY_GAP = 0.16;
const TRAY_WIDTH = 5.8;
const NARROWEST_PILE = 2.4;
const WIDEST_PILE = 3.8;

/**
 * Where everything goes on a felt of this size. The talon and the cleared cards stand in a tray
 * under the board or at its sides, whichever leaves the bigger cards. The pile is under the board
 * unless that makes them small.
 * @param {Snapshot} snapshot
 * @param {number} width
 * @param {number} height
 * @returns {Geometry}
 */
export function measure({ rules, depth }, width, height) {
  const margin = Math.min(20, Math.max(6, Math.min(width, height) * 0.022));
  const room = { x: margin, y: margin, width: width - 2 * margin, height: height - 2 * margin };
  const shapes = boardShapes(rules.layout, depth);
  const candidates = shapes.flatMap((shape) => [
    atSides(rules, shape, room),
    inTray(rules, shape, room),
  ]);
  if (
    rules.has_pile &&
    !rules.foundations &&
    candidates.every(({ slots }) => slots[0].width < COMFORTABLE_CARD)
  ) {
    candidates.push(pileAtSide(shapes[0], room));
  }
  const best = candidates.reduce((a, b) => (b.slots[0].width > a.slots[0].width ? b : a));
  return { ...best, width, height };
}

/**
 * 0 if the cards can be used on a felt of this size. Otherwise the table will have to scroll,
 * and this is the height at which they fit a finger.
 * @param {Snapshot} snapshot
 * @param {number} width
 * @param {number} height
 */
export function heightNeeded(snapshot, width, height) {
  return heightFor((tall) => measure(snapshot, width, tall).slots[0].width, height);
}

/**
 * @param {(height: number) => number} cardOn the width of a card on a felt of that height
 * @param {number} height
 */
export function heightFor(cardOn, height) {
  const widest = cardOn(TALLEST_FELT);
  if (cardOn(height) >= Math.min(SMALLEST_CARD, widest)) return 0;
  let needed = Math.max(height, 0);
  while (needed < TALLEST_FELT && cardOn(needed) < Math.min(SMALLEST_TARGET, widest)) needed += 8;
  return needed;
}

/**
 * @param {RulesView} rules
 * @param {Shape} shape
 * @param {Rect} room
 */
function inTray(rules, shape, room) {
  // Cards that are played from the tray are as big as the board's.
  const scale = rules.passes ? 1 : SMALL_CARD;
  const strip = rules.places.length > 0 && !rules.has_pile ? READOUT_HEIGHT + 8 : 0;
  const foot = strip + (rules.has_pile ? READOUT_HEIGHT + 4 : CAPTION_HEIGHT);
  const tall = shape.height + TRAY_GAP + scale * CARD_RATIO;
  const trayCards = rules.foundations ? 5.8 : 4;
  const unit = cardWidth(room, Math.max(shape.width, trayCards * scale), tall, foot);
  const board = placeBoard(shape, unit, room, tall * unit + foot);

  const small = Math.floor(scale * unit);
  const span = Math.min(room.width, Math.max(shape.width, TRAY_WIDTH) * unit);
  // Set in from the edge, since a caption is wider than its card.
  const inset = rules.has_pile ? 6 : 0;
  const left = room.x + (room.width - span) / 2 + inset;
  const below = bottomOf(board.board) + TRAY_GAP * unit;
  const top = below + strip + (rules.has_pile ? 4 : 0);
  const pitch = small + GAP * unit + inset;
  const heaps = rules.foundations ? [3, 2, 1, 0] : [0];
  const cleared = heaps.map((back) =>
    cardAt(left + span - 2 * inset - small - back * pitch, top, small),
  );
  const pileWidth = cleared[0].x - left - pitch - GAP * unit - inset;
  return {
    ...board,
    talon: rules.has_talon ? cardAt(left, top, small) : null,
    waste: rules.passes ? cardAt(left + pitch + GAP * unit, top, small) : null,
    cleared,
    ...underBoard(
      rules,
      rules.has_pile ? left + pitch : left,
      below,
      rules.has_pile ? pileWidth : span,
      small,
    ),
  };
}

/**
 * @param {RulesView} rules
 * @param {Shape} shape
 * @param {Rect} room
 */
function atSides(rules, shape, room) {
  const side = rules.foundations ? 2 * SMALL_CARD + GAP : 1;
  const pileHeight = rules.has_pile ? SMALL_CARD * CARD_RATIO : 0;
  const hasReadout = rules.has_pile || rules.places.length > 0;
  const tall = shape.height + (hasReadout ? TRAY_GAP + pileHeight : 0);
  const foot = hasReadout ? READOUT_HEIGHT + 4 : 0;
  const stacked = rules.passes || rules.foundations ? 2 * CARD_RATIO + 0.8 : CARD_RATIO + 0.4;
  const wide = shape.width + 2 * (side + SIDE_GAP);
  const unit = cardWidth(room, wide, Math.max(tall, stacked), foot);
  const board = placeBoard(shape, unit, room, tall * unit + foot);

  const { x, y, width, height } = board.board;
  const gap = Math.min(unit, SIDE_GAP * unit + (room.width - wide * unit) / 4);
  const [left, right] = [x - gap - unit, x + width + gap];
  const middle = y + (height - unit * CARD_RATIO) / 2;
  const apart = rules.passes ? (unit * CARD_RATIO + CAPTION_HEIGHT) / 2 + GAP * unit : 0;
  const small = Math.floor(SMALL_CARD * unit);
  const foundation = (/** @type {number} */ index) =>
    cardAt(
      right + (index % 2) * (small + GAP * unit),
      y + height / 2 + (index < 2 ? -small * CARD_RATIO - GAP * unit : 0),
      small,
    );
  const span = Math.min(room.width, Math.max(width, 3 * unit));
  return {
    ...board,
    talon: rules.has_talon ? cardAt(left, middle - apart, unit) : null,
    waste: rules.passes ? cardAt(left, middle + apart, unit) : null,
    cleared: rules.foundations ? [0, 1, 2, 3].map(foundation) : [cardAt(right, middle, unit)],
    ...underBoard(rules, x + (width - span) / 2, y + height + TRAY_GAP * unit, span, small),
  };
}

/**
 * For a low felt: the talon, the cleared cards and the pile all stand on one side of the board.
 * @param {Shape} shape
 * @param {Rect} room
 */
function pileAtSide(shape, room) {
  const readoutHeight = 1.5 * READOUT_HEIGHT;
  const column = 2 * SMALL_CARD * CARD_RATIO + TRAY_GAP;
  const unit = Math.min(
    cardWidth(room, shape.width + TRAY_GAP + NARROWEST_PILE, shape.height, 0),
    cardWidth(room, 1, column, CAPTION_HEIGHT + readoutHeight + 8),
  );
  const taken = (shape.width + TRAY_GAP) * unit;
  const width = Math.min(WIDEST_PILE * unit, room.width - taken);
  const rest = { ...room, width: room.width - width - TRAY_GAP * unit };
  const board = placeBoard(shape, unit, rest, shape.height * unit);

  const small = Math.floor(SMALL_CARD * unit);
  const x = board.board.x + taken;
  const top = room.y + (room.height - column * unit - CAPTION_HEIGHT - readoutHeight - 8) / 2;
  const y = top + small * CARD_RATIO + CAPTION_HEIGHT + TRAY_GAP * unit + 4;
  const cards = small * CARD_RATIO + 4;
  return {
    ...board,
    talon: cardAt(x + width / 4 - small / 2, top, small),
    waste: null,
    cleared: [cardAt(x + (3 * width) / 4 - small / 2, top, small)],
    pile: { x, y, width, height: cards + readoutHeight },
    readout: { x, y: y + cards, width, height: readoutHeight },
  };
}

/**
 * The pile with its readout along the bottom, or the readout alone.
 * @param {RulesView} rules
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} pileCard the width of a card on the pile
 */
function underBoard(rules, x, y, width, pileCard) {
  if (!rules.has_pile) {
    const readout = rules.places.length > 0 ? { x, y, width, height: READOUT_HEIGHT } : null;
    return { pile: null, readout };
  }
  const height = Math.max(SMALLEST_TARGET, pileCard * CARD_RATIO + READOUT_HEIGHT + 4);
  return {
    pile: { x, y, width, height },
    readout: { x, y: y + height - READOUT_HEIGHT, width, height: READOUT_HEIGHT },
  };
}

/**
 * @param {Rect} room
 * @param {number} wide in card widths
 * @param {number} tall in card widths
 * @param {number} extraHeight in pixels
 */
function cardWidth(room, wide, tall, extraHeight) {
  const fits = Math.min(WIDEST_CARD, room.width / wide, (room.height - extraHeight) / tall);
  return Math.max(8, Math.floor(fits));
}

/**
 * @param {Shape} shape
 * @param {number} unit
 * @param {Rect} room
 * @param {number} wholeHeight of the board and all that is under it
 */
function placeBoard(shape, unit, room, wholeHeight) {
  const x = room.x + (room.width - shape.width * unit) / 2;
  const y = room.y + (room.height - wholeHeight) / 2;
  return {
    board: { x, y, width: shape.width * unit, height: shape.height * unit },
    slots: shape.slots.map((slot) => cardAt(x + slot.x * unit, y + slot.y * unit, unit)),
    step: Math.round(shape.step * unit),
  };
}

/**
 * On whole pixels, so that its edges stay sharp.
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @returns {Rect}
 */
export function cardAt(x, y, width) {
  return { x: Math.round(x), y: Math.round(y), width, height: width * CARD_RATIO };
}

/** @param {Rect} rect */
function bottomOf(rect) {
  return rect.y + rect.height;
}
