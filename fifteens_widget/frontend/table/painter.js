/** @import { Backdrop, CardId, Geometry, Placement, Rect, Snapshot } from "./types.d.ts" */

import { CARD_RATIO, CORNER_RATIO } from "./card-art.js";
import { traceRounded } from "./rounded.js";
import { BLEED, Sprites } from "./sprites.js";

const RINGS = { selected: "#ffc933", hinted: "#5fe0ff" };
const VEILS = {
  unlit: "rgb(8 50 42 / 0.34)",
  covered: "rgb(8 50 42 / 0.14)",
  stuck: "rgb(120 20 10 / 0.16)",
};
const CARDS_A_LAYER = 9;

/** Puts one frame on the canvas. Made anew when the size, pixel ratio or card style changes. */
export class Painter {
  #context;
  #sprites;
  #geometry;
  #ratio;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Geometry} geometry
   * @param {Snapshot["settings"]} settings
   */
  constructor(canvas, geometry, settings) {
    this.#ratio = devicePixelRatio;
    canvas.width = Math.round(geometry.width * this.#ratio);
    canvas.height = Math.round(geometry.height * this.#ratio);
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#context.scale(this.#ratio, this.#ratio);
    this.#sprites = new Sprites(settings, this.#ratio);
    this.#geometry = geometry;
  }

  /**
   * @param {Backdrop} backdrop
   * @param {[CardId, Placement][]} cards
   */
  paint(backdrop, cards) {
    const { width, height, talon } = this.#geometry;
    this.#context.clearRect(0, 0, width, height);
    for (const rect of backdrop.spaces) this.#paintSpace(rect);
    if (talon) this.#paintTalon(talon, backdrop.talon);
    // Of cards squared up in a heap only the top one shows, and their shadows would add up.
    const spot = (/** @type {Placement} */ at) => `${at.x} ${at.y} ${at.width} ${at.turn}`;
    const topmost = new Map(cards.map(([card, at]) => [spot(at), card]));
    for (const [card, at] of cards) if (topmost.get(spot(at)) === card) this.#paintCard(card, at);
  }

  /** @param {Rect} rect */
  #paintSpace({ x, y, width }) {
    const context = this.#context;
    this.#outline(x, y, width, -1);
    context.fillStyle = "rgb(0 0 0 / 0.1)";
    context.fill();
    context.lineWidth = 1.5;
    context.strokeStyle = "rgb(255 255 255 / 0.14)";
    context.stroke();
  }

  /**
   * @param {Rect} rect
   * @param {Backdrop["talon"]} talon
   */
  #paintTalon({ x, y, width }, { count, top, waits }) {
    const layers = Math.min(4, Math.ceil((count - (top ? 1 : 0)) / CARDS_A_LAYER));
    for (let under = layers - 1; under >= 0; under--) {
      const offset = under + (top ? 1 : 0);
      this.#paintCard(null, {
        x: x + offset,
        y: y + offset,
        width,
        angle: 0,
        turn: 0,
        zone: "talon",
      });
    }
    if (!waits) return;
    const context = this.#context;
    this.#outline(x, y, width, 0);
    context.fillStyle = "rgb(6 40 34 / 0.6)";
    context.fill();
    context.beginPath();
    for (const left of [0.33, 0.55]) {
      const bar = {
        x: x + left * width,
        y: y + width / 2,
        width: 0.12 * width,
        height: 0.4 * width,
      };
      traceRounded(context, bar, 0.03 * width);
    }
    context.fillStyle = "#fff";
    context.fill();
  }

  /**
   * @param {CardId | null} card
   * @param {Placement} placement
   */
  #paintCard(card, { x, y, width, angle, turn, mark }) {
    const context = this.#context;
    const ratio = this.#ratio;
    // A card that is changing size borrows the board's sprite.
    const spriteWidth = Number.isInteger(width) ? width : this.#geometry.slots[0].width;
    const sprite = this.#sprites.get(turn > 0.5 ? card : null, spriteWidth);
    const [middleX, middleY] = [width / 2, (width * CARD_RATIO) / 2];
    const scale = width / spriteWidth / ratio;
    const bleed = Math.round(BLEED * ratio) * scale;
    context.save();
    context.translate(
      Math.round(x * ratio) / ratio + middleX,
      Math.round(y * ratio) / ratio + middleY,
    );
    context.rotate(angle);
    context.scale(Math.abs(2 * turn - 1), 1);
    context.translate(-middleX, -middleY);
    context.drawImage(sprite, -bleed, -bleed, sprite.width * scale, sprite.height * scale);
    if (mark) this.#paintMark(mark, width);
    context.restore();
  }

  /**
   * @param {NonNullable<Placement["mark"]>} mark
   * @param {number} width
   */
  #paintMark(mark, width) {
    const context = this.#context;
    if (mark !== "selected" && mark !== "hinted") {
      this.#outline(0, 0, width, 0);
      context.fillStyle = VEILS[mark];
      context.fill();
      return;
    }
    context.lineWidth = Math.max(3.5, width * 0.05);
    this.#outline(0, 0, width, context.lineWidth / 4);
    // Dashes tell a hint from a selection without colour.
    if (mark === "hinted") context.setLineDash([width * 0.16, width * 0.07]);
    context.strokeStyle = RINGS[mark];
    context.shadowColor = RINGS[mark];
    context.shadowBlur = 10 * this.#ratio;
    context.stroke();
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} grown
   */
  #outline(x, y, width, grown) {
    const [wide, tall] = [width + 2 * grown, width * CARD_RATIO + 2 * grown];
    this.#context.beginPath();
    const rect = { x: x - grown, y: y - grown, width: wide, height: tall };
    traceRounded(this.#context, rect, Math.max(0, width * CORNER_RATIO + grown));
  }
}
