/** @import { Child } from "./dom.js" */

import { button } from "./buttons.js";
import { element } from "./dom.js";
import { phrase } from "./phrases.js";

const SETTLING_MS = 400;
const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex='0']";

/** A screen's one dialog. */
export class Dialog {
  /** @type {HTMLDialogElement | null} */
  #open = null;
  /** @type {Element | null} */
  #opener = null;
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  get isOpen() {
    return this.#open !== null;
  }

  /**
   * Show a dialog, in place of any other. Focus goes to the child that has `data-first`.
   * @param {string} title
   * @param {Child[]} contents
   * @param {{ width?: "narrow" | "medium" | "wide" }} [look]
   */
  open(title, contents, { width = "narrow" } = {}) {
    if (this.#open) this.#open.remove();
    else this.#opener = document.activeElement;
    const close = button(phrase("Close"), () => this.close(), { icon: "close", kind: "icon" });
    const dialog = element(
      "dialog",
      { class: "fu-dialog", "aria-label": title, "data-size": width, "data-scene": title },
      element("div", { class: "fu-dialog-title" }, element("h2", {}, title), close),
      element("div", { class: "fu-dialog-body", tabindex: 0 }, ...contents),
    );
    // The press must be on the backdrop too, and not be the second half of the tap that opened it.
    const openedAt = performance.now();
    let isPressed = false;
    dialog.addEventListener("pointerdown", ({ target }) => {
      isPressed = target === dialog && performance.now() - openedAt > SETTLING_MS;
    });
    dialog.addEventListener("click", () => isPressed && this.close());
    dialog.addEventListener("close", () => this.#open === dialog && this.close());
    dialog.addEventListener("keydown", (event) => this.#onKey(dialog, event));
    this.#open = this.#root.appendChild(dialog);
    dialog.showModal();
    const first = dialog.querySelector("[data-first]") ?? dialog.lastElementChild;
    /** @type {HTMLElement} */ (first).focus({ preventScroll: true });
  }

  /**
   * Ask before something that erases. `consequence` says all that will go.
   * @param {{ title: string, consequence: string, yes: string, no: string }} words
   * @param {() => void} onYes
   */
  confirm({ title, consequence, yes, no }, onYes) {
    const agree = () => {
      this.close();
      onYes();
    };
    this.open(title, [
      element("p", {}, consequence),
      element(
        "div",
        { class: "fu-actions" },
        button(no, () => this.close(), { kind: "primary", attributes: { "data-first": true } }),
        button(yes, agree, { kind: "danger" }),
      ),
    ]);
  }

  close() {
    if (!this.#open) return;
    this.#open.remove();
    this.#open = null;
    const isStillThere = this.#opener instanceof HTMLElement && this.#root.contains(this.#opener);
    /** @type {HTMLElement} */ (isStillThere ? this.#opener : this.#root).focus({
      preventScroll: true,
    });
  }

  /**
   * Tab goes round the dialog, not on to the browser's own controls.
   * @param {HTMLDialogElement} dialog
   * @param {KeyboardEvent} event
   */
  #onKey(dialog, event) {
    if (event.key === "Escape") {
      event.preventDefault();
      event.stopPropagation();
      this.close();
    }
    if (event.key !== "Tab") return;
    const stops = [...dialog.querySelectorAll(/** @type {"input"} */ (FOCUSABLE))].filter(
      (stop) => stop.offsetParent && !stop.disabled,
    );
    if (event.shiftKey) stops.reverse();
    if (document.activeElement !== stops.at(-1)) return;
    event.preventDefault();
    stops[0].focus();
  }
}
