/** @import { Child } from "../ui/dom.js" */

import { element } from "../ui/dom.js";
import { button } from "./controls.js";

/** Dialogs that cover this table and nothing else, since it may be one of many in a notebook. */
export class Sheets {
  /** @type {HTMLElement | null} */
  #cover = null;
  /** @type {Element | null} */
  #opener = null;
  #root;
  #behind;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement[]} behind
   */
  constructor(root, behind) {
    this.#root = root;
    this.#behind = behind;
    root.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.isOpen) return;
      event.stopImmediatePropagation();
      this.close();
    });
  }

  get isOpen() {
    return this.#cover !== null;
  }

  /**
   * Show a sheet, in place of any other.
   * @param {string} title
   * @param {Child[]} contents
   * @param {{ wide?: boolean }} [look]
   */
  open(title, contents, look = {}) {
    if (this.#cover) this.#cover.remove();
    else this.#opener = document.activeElement;
    const close = button("Close", () => this.close(), { icon: "close", kind: "icon" });
    const sheet = element(
      "div",
      {
        class: "ft-sheet",
        role: "dialog",
        "aria-label": title,
        "data-wide": look.wide,
        tabindex: -1,
      },
      element("div", { class: "ft-sheet-title" }, element("h2", {}, title), close),
      element("div", { class: "ft-sheet-body", tabindex: 0 }, ...contents),
    );
    const cover = element("div", { class: "ft-cover" }, sheet);
    // The press must be here too, since the click of the tap that opened the sheet may land here.
    // Closing on the press itself would hand a finger's click to whatever is behind.
    let isPressed = false;
    cover.addEventListener("pointerdown", (event) => {
      isPressed = event.target === cover;
    });
    cover.addEventListener("click", () => isPressed && this.close());
    this.#cover = this.#root.appendChild(cover);
    for (const area of this.#behind) area.inert = true;
    const first = /** @type {HTMLElement | null} */ (sheet.querySelector("[data-first]"));
    (first ?? sheet).focus({ preventScroll: true });
  }

  close() {
    if (!this.#cover) return;
    this.#cover.remove();
    this.#cover = null;
    for (const area of this.#behind) area.inert = false;
    const isStillThere = this.#opener instanceof HTMLElement && this.#root.contains(this.#opener);
    /** @type {HTMLElement} */ (isStillThere ? this.#opener : this.#root).focus({
      preventScroll: true,
    });
  }
}
