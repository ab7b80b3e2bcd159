/** @import { CardId, Settings } from "./types.d.ts" */

import { element } from "../ui/dom.js";
import { CARD_RATIO, CORNER_RATIO, paintBack, paintCard } from "./card-art.js";
import { isNumeral, rankOf, suitOf } from "./card-ids.js";
import { traceRounded } from "./rounded.js";

/** Room round a card for its shadow, in CSS pixels. */
export const BLEED = 8;

/**
 * A few cards, overlapping as far as they must, to go beside words that say what they are.
 * @param {CardId[]} cards
 * @param {number} width
 * @param {Settings} settings
 */
export function cardPictures(cards, width, settings) {
  const sprites = new Sprites(settings, devicePixelRatio);
  const picture = (/** @type {CardId} */ card) => {
    const src = sprites.get(card, width).toDataURL();
    return element("span", {}, element("img", { alt: "", src, width: width + 2 * BLEED }));
  };
  return element("div", { class: "ft-hand" }, ...cards.map(picture));
}

/** Each card is painted once for each size it rests at, in the screen's own pixels. */
export class Sprites {
  /** @type {Map<string, HTMLCanvasElement>} */
  #painted = new Map();
  #style;
  #pixelRatio;

  /**
   * @param {Settings} settings
   * @param {number} pixelRatio
   */
  constructor(settings, pixelRatio) {
    this.#style = { face: settings.face, fourColour: settings.four_colour };
    this.#pixelRatio = pixelRatio;
  }

  /**
   * @param {CardId | null} card null for the back
   * @param {number} width
   */
  get(card, width) {
    const key = `${card?.replace(/\d$/, "")} ${width}`;
    const sprite = this.#painted.get(key) ?? this.#paint(card, width);
    this.#painted.set(key, sprite);
    return sprite;
  }

  /**
   * @param {CardId | null} card
   * @param {number} width
   */
  #paint(card, width) {
    const ratio = this.#pixelRatio;
    const bleed = Math.round(BLEED * ratio);
    const canvas = document.createElement("canvas");
    canvas.width = Math.ceil(width * ratio) + 2 * bleed;
    canvas.height = Math.ceil(width * CARD_RATIO * ratio) + 2 * bleed;
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.setTransform(ratio, 0, 0, ratio, bleed, bleed);
    context.save();
    context.shadowColor = "rgb(0 20 15 / 0.42)";
    context.shadowBlur = 4 * ratio;
    context.shadowOffsetY = 1.5 * ratio;
    const shape = { x: 0.5, y: 0.5, width: width - 1, height: width * CARD_RATIO - 1 };
    traceRounded(context, shape, width * CORNER_RATIO);
    context.fill();
    context.restore();
    const face = card && { rank: rankOf(card), suit: suitOf(card), isNumeral: isNumeral(card) };
    if (face) paintCard(context, face, width, this.#style);
    else paintBack(context, width);
    return canvas;
  }
}
