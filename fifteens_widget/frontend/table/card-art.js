// Paints cards on a canvas from the same art that pictures/art.py writes as SVG.
import art from "../../pictures/art.json" with { type: "json" };
import { cardLetters } from "../ui/phrases.js";

/**
 * @typedef {{ rank: number, suit: "C" | "D" | "H" | "S", isNumeral?: boolean }} PaintedCard
 * @typedef {{ face: "classic" | "numerals", fourColour: boolean }} CardStyle
 * @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} ArtContext
 * @typedef {{ d: string, fill?: string, stroke?: string, line?: number, mirror?: boolean }} ArtPath
 * @typedef {{ use: string, at?: number[][] }} ArtUse
 * @typedef {{ colours: Record<string, string>, names: Record<string, string> }} ArtLook
 */

/** A card's height over its width. */
export const CARD_RATIO = 1.4;

/** A card's corner radius over its width. */
export const CORNER_RATIO = art.corner / art.width;

/** @type {Record<string, (ArtPath | ArtUse)[]>} */
const ART_SHAPES = art.shapes;

/** @type {Record<number, string>} */
const ART_COURTS = { 11: "jack", 12: "queen", 13: "king" };

/**
 * Paint a card face up with its top left corner at the origin.
 * @param {ArtContext} context
 * @param {PaintedCard} card
 * @param {number} width in CSS pixels; a narrow classic card gets a simpler, bolder face
 * @param {CardStyle} style
 */
export function paintCard(context, { rank, suit, isNumeral }, width, { face, fourColour }) {
  const colours = { ...art.palette, ...art.suits[suit], ...(fourColour && art.fourColour[suit]) };
  const court = isNumeral ? undefined : ART_COURTS[rank];
  const spelt = rank > 10 && !court ? `n${rank}` : String(rank);
  const english = /** @type {const} */ (["J", "Q", "K"])[rank - 11] ?? "A";
  const letter =
    `letter-${cardLetters()[english]}` in ART_SHAPES ? cardLetters()[english] : english;
  const index = rank === 1 ? "A" : spelt;
  const names = { suit, rank: spelt, index, letter, kind: court ?? "number" };
  const shape = face === "classic" && width < art.smallBelow ? "small" : face;
  paintArt(context, shape, width, { colours, names });
}

/**
 * Paint a card face down with its top left corner at the origin.
 * @param {ArtContext} context
 * @param {number} width in CSS pixels
 */
export function paintBack(context, width) {
  paintArt(context, "back", width, { colours: art.palette, names: {} });
}

/**
 * @param {ArtContext} context
 * @param {string} shape
 * @param {number} width
 * @param {ArtLook} look
 */
function paintArt(context, shape, width, look) {
  context.save();
  context.lineCap = "round";
  context.lineJoin = "round";
  context.scale(width / art.width, width / art.width);
  paintArtUse(context, { use: shape, at: [[art.width / 2, art.height / 2]] }, look);
  context.restore();
}

/**
 * @param {ArtContext} context
 * @param {ArtUse} layer
 * @param {ArtLook} look
 */
function paintArtUse(context, { use, at = [[0, 0]] }, look) {
  const layers = ART_SHAPES[use.replace(/\{(\w+)\}/, (_, key) => look.names[key])];
  for (const [x, y, scale = 1, degrees = 0] of at) {
    context.save();
    context.translate(x, y);
    context.scale(scale, scale);
    context.rotate((degrees * Math.PI) / 180);
    for (const layer of layers) {
      if ("use" in layer) paintArtUse(context, layer, look);
      else paintArtPath(context, layer, look);
    }
    context.restore();
  }
}

/**
 * @param {ArtContext} context
 * @param {ArtPath} layer
 * @param {ArtLook} look
 */
function paintArtPath(context, { d, fill, stroke = "outline", line, mirror }, { colours }) {
  const path = new Path2D(d);
  for (const side of mirror ? [1, -1] : [1]) {
    context.save();
    context.scale(side, 1);
    if (fill) {
      context.fillStyle = colours[fill];
      context.fill(path);
    }
    if (line) {
      context.strokeStyle = colours[stroke];
      context.lineWidth = line;
      context.stroke(path);
    }
    context.restore();
  }
}
