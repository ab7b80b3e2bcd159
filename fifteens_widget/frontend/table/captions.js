/** @import { App } from "./app.js" */
/** @import { Geometry, Readout, Rect } from "./types.d.ts" */

import { element, fill, setAttribute } from "../ui/dom.js";
import { morph } from "../ui/morph.js";
import { phrase, plural } from "../ui/phrases.js";
import { rankOf, SUITS, suitOf } from "./card-ids.js";
import { CAPTION_HEIGHT, READOUT_HEIGHT } from "./geometry.js";
import { position } from "./targets.js";

const CAPTION_OVERHANG = 6;

/**
 * The writing on the felt: counts under the heaps, the pile's sum, and the word at a win.
 * @param {App} app
 * @returns {(geometry: Geometry) => void} brings it up to date
 */
export function createCaptions(app) {
  const pileMat = element("div", { class: "ft-pile-mat", "aria-hidden": true });
  const layer = element("div", { class: "ft-captions" });
  app.areas.felt.prepend(pileMat);
  app.areas.felt.append(layer);

  return (geometry) => {
    const { shown, selection, drags } = app;
    const isWon = shown.status === "won";
    pileMat.hidden = isWon || !geometry.pile;
    if (geometry.pile) position(pileMat, geometry.pile);
    const [held] = [...drags.keys(), ...selection];
    const isStuck = shown.status === "stuck" && shown.pile.length > 0;
    setAttribute(
      pileMat,
      "data-state",
      shown.pile_takes.includes(held) ? "open" : isStuck && "stuck",
    );
    fill(pileMat, shown.pile.length === 0 && phrase("Pile"));
    const sum = geometry.readout && readout(app, geometry.readout);
    morph(layer, isWon ? [victory()] : [...counts(app, geometry), sum]);
  };
}

/**
 * @param {App} app
 * @param {Geometry} geometry
 */
function counts({ shown }, geometry) {
  const { talon, rules } = shown;
  const canTurnOver = rules.passes > 0 && talon.count === 0 && talon.can_draw;
  const left = talon.waits
    ? plural("{count} waiting", "{count} waiting", talon.count)
    : plural("{count} left", "{count} left", talon.count);
  const [first, last] = [geometry.cleared[0], geometry.cleared[geometry.cleared.length - 1]];
  const heaps = { ...last, x: first.x, width: last.x + last.width - first.x };
  return [
    geometry.talon &&
      caption(geometry.talon, phrase("Talon:"), canTurnOver ? phrase("Turn over") : left),
    geometry.waste &&
      caption(
        geometry.waste,
        "",
        phrase("Pass {number}/{passes}", { number: talon.pass_number, passes: rules.passes }),
      ),
    ...(rules.foundations
      ? geometry.cleared.map((heap, index) => suitMark(shown, heap, index))
      : []),
    caption(
      heaps,
      phrase("Cards:"),
      plural("{count} gone", "{count} gone", shown.cleared.flat().length),
    ),
  ];
}

/**
 * @param {Rect} above
 * @param {string} spoken
 * @param {string} text
 */
function caption(above, spoken, text) {
  const node = element(
    "div",
    { class: "ft-caption", dir: "auto" },
    element("span", { class: "fu-spoken" }, `${spoken} `),
    text,
  );
  const [x, width] = [above.x - CAPTION_OVERHANG, above.width + 2 * CAPTION_OVERHANG];
  position(node, { x, y: above.y + above.height + 3, width, height: CAPTION_HEIGHT });
  // A long one shrinks and then wraps, rather than run into its neighbour or off the felt.
  const fits = (1.65 * width) / text.length;
  node.style.fontSize = `clamp(9px, ${fits}px, max(11px, min(2 * var(--fu-w), 17px)))`;
  return node;
}

/**
 * The pile's button says the same, so this is hidden from screen readers.
 * @param {App} app
 * @param {Rect} rect
 */
function readout(app, rect) {
  const { text, note, places } = contents(app);
  const node = element(
    "div",
    { class: "ft-readout", "aria-hidden": true },
    text && element("span", { class: "ft-sum" }, text),
    note && element("span", { class: "ft-to-go", dir: "auto" }, note),
    ...places.map(({ label, filled }) =>
      element("span", { class: "ft-place", "data-filled": filled }, label),
    ),
  );
  position(node, rect);
  // A long sum shrinks to fit, on two lines if there is the height.
  const [sum, rest] = [text.length * 0.9, note.length + 5 * places.length];
  const isTall = rect.height > READOUT_HEIGHT;
  const letters = 2 + (isTall ? Math.max(sum, rest / (places.length > 2 ? 2 : 1)) : sum + rest);
  node.toggleAttribute("data-tall", isTall);
  node.style.fontSize = `${Math.max(9, Math.min(isTall ? 17 : 20, (1.75 * rect.width) / letters))}px`;
  return node;
}

/**
 * The pile's readout or, with nothing on the pile, the places that the selection ticks off.
 * @param {App} app
 * @returns {Omit<Readout, "spoken">}
 */
function contents({ shown, selection }) {
  const ranks = selection.map(rankOf);
  const set = shown.rules.places.find((places) => places.some(({ rank }) => rank === ranks[0]));
  if (!set && shown.rules.has_pile) return shown.readout;
  const places = (set ?? shown.rules.places[0]).map(({ rank, label }) => ({
    label,
    filled: ranks.includes(rank),
  }));
  return { text: "", note: "", places };
}

/**
 * The suit that an empty foundation is waiting for.
 * @param {App["shown"]} shown
 * @param {Rect} heap
 * @param {number} index
 */
function suitMark(shown, heap, index) {
  if (shown.cleared.flat().some((card) => suitOf(card) === SUITS[index])) return null;
  // The selector after the symbol keeps a phone from drawing it as an emoji.
  const node = element("div", { class: "ft-suit", "aria-hidden": true }, `${"♠♥♣♦"[index]}\ufe0e`);
  position(node, heap);
  node.style.fontSize = `${heap.width / 2}px`;
  return node;
}

function victory() {
  const attributes = { class: "ft-victory", "data-key": "victory", "aria-hidden": true };
  return element("div", attributes, phrase("You won!"));
}
