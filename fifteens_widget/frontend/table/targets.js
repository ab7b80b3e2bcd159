/** @import { App } from "./app.js" */
/** @import { AnyApp, CardId, Geometry, Rect } from "./types.d.ts" */

import { element, setAttribute } from "../ui/dom.js";
import { phrase } from "../ui/phrases.js";
import { inStack } from "./scene.js";
import { tapCard, tapPile } from "./taps.js";

/**
 * Something on the felt that takes a tap, a key or a dropped card.
 * @typedef {object} Target
 * @property {string} key stays the same as cards come and go, so that focus stays put
 * @property {Rect} rect
 * @property {string} label
 * @property {string} [description]
 * @property {CardId} [card]
 * @property {boolean} isLive
 * @property {() => void} press
 */

/** Real, transparent buttons over the canvas, for the pointer, keyboard and screen reader. */
export class Targets {
  /** @type {Map<HTMLButtonElement, Target>} */
  byButton = new Map();
  #app;
  #layer;

  /** @param {AnyApp} app */
  constructor(app) {
    this.#app = app;
    this.#layer = app.areas.felt.appendChild(element("div", { class: "ft-targets" }));
  }

  /** @param {EventTarget | null} node */
  of(node) {
    return this.byButton.get(/** @type {HTMLButtonElement} */ (node));
  }

  /** @param {Target[]} targets */
  update(targets) {
    const app = this.#app;
    const keys = (/** @type {Iterable<Target>} */ all) => [...all].map(({ key }) => key).join();
    if (keys(targets) !== keys(this.byButton.values())) {
      const make = (/** @type {Target} */ { key }) =>
        element("button", { type: "button", "data-target": key });
      this.#layer.replaceChildren(...targets.map(make));
    }
    const buttons = this.#layer.querySelectorAll("button");
    this.byButton = new Map(targets.map((target, index) => [buttons[index], target]));
    for (const [button, { key, rect, label, description, card, isLive }] of this.byButton) {
      position(button, rect);
      setAttribute(button, "aria-label", label);
      setAttribute(button, "aria-description", description || null);
      setAttribute(button, "aria-disabled", !isLive);
      setAttribute(button, "aria-pressed", card && isLive && String(app.selection.includes(card)));
      setAttribute(button, "tabindex", !isLive && -1);
      setAttribute(button, "data-card", card);
      // A second tap is ignored on a card that has just arrived, but not on the growing pile.
      setAttribute(button, "data-identity", card ?? (key === "pile" ? key : label));
    }
  }
}

/**
 * @param {HTMLElement} node
 * @param {Rect} rect
 */
export function position(node, { x, y, width, height }) {
  setAttribute(node, "style", `left:${x}px;top:${y}px;width:${width}px;height:${height}px`);
}

/**
 * A solitaire's.
 * @param {App} app
 * @param {Geometry} geometry
 */
export function targetsOf(app, geometry) {
  return [...slotTargets(app, geometry), ...trayTargets(app, geometry)];
}

/**
 * @param {App} app
 * @param {Geometry} geometry
 * @returns {Target[]}
 */
function slotTargets(app, geometry) {
  const { stacks, names } = app.shown;
  return stacks.map((stack, slot) => {
    const under = stack.slice(0, -1).map((card) => names[card]);
    return {
      ...cardTarget(app, stack.at(-1), (card) => card, phrase("Empty space")),
      key: `slot-${slot}`,
      rect: inStack(geometry, slot, stack.length - 1),
      description: under.length
        ? phrase("On top of {cards}", { cards: under.reverse().join(", ") })
        : "",
    };
  });
}

/**
 * @param {App} app
 * @param {Geometry} geometry
 * @returns {Target[]}
 */
function trayTargets(app, geometry) {
  const { pile, waste, talon, names, readout, status } = app.shown;
  /** @type {Target[]} */
  const targets = [];
  if (geometry.talon && geometry.waste) {
    targets.push(
      talon.top || !talon.can_draw
        ? {
            ...cardTarget(
              app,
              talon.top,
              (card) => phrase("{card}, on the talon", { card }),
              phrase("Empty talon"),
            ),
            key: "talon",
            rect: geometry.talon,
          }
        : {
            key: "talon",
            rect: geometry.talon,
            label: phrase("Turn the waste over"),
            isLive: true,
            press: () => app.send({ do: "draw" }),
          },
      {
        ...cardTarget(
          app,
          waste.at(-1),
          (card) => phrase("{card}, on the waste", { card }),
          phrase("Empty waste"),
        ),
        key: "waste",
        rect: geometry.waste,
      },
    );
  }
  if (geometry.pile) {
    const label =
      status === "stuck"
        ? phrase("Pile, {contents}, stuck", { contents: readout.spoken })
        : phrase("Pile, {contents}", { contents: readout.spoken });
    targets.push({
      key: "pile",
      rect: geometry.pile,
      label: pile.length > 0 ? label : phrase("Pile, empty"),
      description: pile.map((card) => names[card]).join(", "),
      isLive: status !== "won",
      press: () => tapPile(app),
    });
  }
  return targets;
}

/**
 * @param {App} app
 * @param {CardId | null | undefined} card
 * @param {(name: string) => string} labelOf
 * @param {string} whenEmpty
 */
function cardTarget(app, card, labelOf, whenEmpty) {
  if (!card) return { label: whenEmpty, isLive: false, press: () => {} };
  const isLive = app.shown.free.includes(card);
  const name = app.shown.names[card];
  const label = isLive ? labelOf(name) : phrase("{card}, covered", { card: name });
  return { card, label, isLive, press: () => tapCard(app, card) };
}
