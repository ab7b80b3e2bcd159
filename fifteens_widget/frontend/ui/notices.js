/** @import { Child } from "./dom.js" */

import { button } from "./buttons.js";
import { element } from "./dom.js";
import { icon } from "./icons.js";
import { phrase } from "./phrases.js";

const SIGNS = /** @type {const} */ ({
  good: "tick",
  warn: "warning",
  bad: "warning",
  help: "info",
});

/** @typedef {keyof typeof SIGNS} Tone */

/**
 * @typedef {object} Manner
 * @property {Tone} [tone]
 * @property {{ label: string, run: () => void }} [action]
 * @property {boolean} [canClose]
 */

/**
 * Something to know, in the flow of a page or a dialog. Its sign says what its colour says.
 * @param {Tone} tone
 * @param {string} text
 * @param {Child[]} controls
 */
export function notice(tone, text, ...controls) {
  const words = element("span", { role: "alert" }, text);
  const attributes = { class: "fu-notice", "data-tone": tone };
  return element("div", attributes, icon(SIGNS[tone]), words, ...controls);
}

/** Notices about the whole screen. They stand above it, so they cover nothing, nor each other. */
export class Notices {
  /** @type {Map<string, { text: string, shown: HTMLElement }>} */
  #shown = new Map();
  #said = new Set();
  #stack = element("div", { class: "fu-notices" });

  /** @param {HTMLElement} root */
  constructor(root) {
    root.prepend(this.#stack);
  }

  /**
   * @param {string} id a later notice with the same id takes its place
   * @param {string} text
   * @param {Manner} [manner]
   */
  show(id, text, { tone = "help", action, canClose = true } = {}) {
    if (this.#shown.get(id)?.text === text && !canClose) return;
    this.hide(id);
    const act = () => {
      if (canClose) this.hide(id);
      action?.run();
    };
    const shown = notice(
      tone,
      text,
      action && button(action.label, act),
      canClose && button(phrase("Dismiss"), () => this.hide(id), { icon: "close", kind: "icon" }),
    );
    this.#shown.set(id, { text, shown: this.#stack.appendChild(shown) });
  }

  /**
   * @param {string} id
   * @param {string} text
   * @param {Manner} [manner]
   */
  once(id, text, manner) {
    if (!this.#said.has(id)) this.show(id, text, manner);
    this.#said.add(id);
  }

  /** @param {string} id */
  hide(id) {
    this.#shown.get(id)?.shown.remove();
    this.#shown.delete(id);
  }
}
