/** @import { Stage } from "../link/screen.js" */
/** @import { Command, Entry, Snapshot } from "./shapes.d.ts" */

import { button } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { digitOf } from "../ui/keys.js";
import { phrase, phraseFor } from "../ui/phrases.js";

const LONGEST_TYPED = 8;
const LONGEST_WRITTEN = 24;

/** A typed answer. It shows at once, and Python is told of each change so that a reload keeps it. */
export class Keypad {
  #typed = "";
  /** A checked answer stays in sight, and the next digit replaces it. */
  #isChecked = false;
  /** It was typed while Python was not answering. */
  #isUnsent = false;
  #line;
  #host;

  /**
   * @param {Stage<Snapshot, Command>} stage
   * @param {HTMLElement} host where `parts` are put
   */
  constructor({ line, frame, signal }, host) {
    this.#line = line;
    this.#host = host;
    frame.onKey((event) => this.#onKey(event), signal);
    host.addEventListener("input", () => this.#set(this.#box?.value ?? ""), { signal });
    // A clicked key does not take the focus, so Enter checks the answer and types nothing.
    const leaveFocus = (/** @type {Event} */ event) => {
      if (event.target instanceof Element && event.target.closest("[data-type]")) {
        event.preventDefault();
      }
    };
    host.addEventListener("mousedown", leaveFocus, { signal });
  }

  get #box() {
    return this.#host.querySelector("input");
  }

  parts() {
    const { entry, done } = this.#line.snapshot;
    return entry ? [equationOf(entry), keysOf(entry, done)] : [];
  }

  /** @param {boolean} isNew */
  show(isNew) {
    const { snapshot, pending } = this.#line;
    if (!snapshot.entry || !this.#box) return;
    if (this.#isUnsent && !isNew) {
      this.#set(this.#typed);
    } else if (isNew || (pending.length === 0 && this.#line.isAnswering)) {
      this.#isUnsent = false;
      this.#typed = snapshot.entry.typed;
      this.#isChecked = snapshot.entry.is_checked;
    }
    const value = snapshot.entry.value ?? this.#typed;
    if (this.#box.value !== value) this.#box.value = value;
  }

  /** @param {string} key a digit, a point or "erase" */
  type(key) {
    const box = this.#box;
    if (!box || box.readOnly) return;
    const typed = this.#isChecked ? "" : this.#typed;
    box.value = key === "erase" ? typed.slice(0, -1) : (typed + key).slice(0, LONGEST_TYPED);
    this.#set(box.value);
  }

  check() {
    this.#isChecked = this.#line.send({ do: "check", answer: this.#box?.value });
    if (this.#box === document.activeElement) this.#box?.select();
  }

  /** @param {string} typed */
  #set(typed) {
    this.#typed = typed;
    this.#isChecked = false;
    this.#isUnsent = !this.#line.send({ do: "type", answer: typed });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, target, ctrlKey, metaKey, altKey, isComposing } = event;
    const box = this.#box;
    if (!box || box.readOnly || ctrlKey || metaKey || altKey || isComposing) return;
    const at = target instanceof Element ? target : document.body;
    const isInBox = at === box;
    if (!isInBox && at.closest("input, textarea, select, [contenteditable]")) return;
    const isPoint = /^[.,٫]$/.test(key) && this.#line.snapshot.entry?.decimal;
    const typed = digitOf(key) ?? (isPoint ? "." : key === "Backspace" ? "erase" : null);
    if (key === "Enter" && !at.closest("button, a")) {
      this.check();
    } else if (typed !== null && (!isInBox || this.#isChecked)) {
      event.preventDefault();
      this.type(String(typed));
      box.focus({ preventScroll: true });
      box.setSelectionRange(box.value.length, box.value.length);
    }
  }
}

/** @param {Entry} entry */
function equationOf({ before, after, value }) {
  const attributes = {
    class: "ft-answer",
    "aria-label": phrase("Your answer"),
    inputmode: "none", // The keypad is on the page, so a tablet's keyboard would only hide it.
    autocomplete: "off",
    maxlength: LONGEST_WRITTEN,
    placeholder: "?",
    readonly: value !== null,
  };
  return element(
    "div",
    { class: "ft-equation", "data-key": "equation", dir: "ltr" },
    before && element("span", { "data-key": "before" }, before),
    element("input", attributes),
    after && element("span", { "data-key": "after" }, after),
  );
}

/**
 * @param {Entry} entry
 * @param {boolean} isDone
 */
function keysOf({ decimal }, isDone) {
  if (isDone) return null;
  const keys = [..."1234567890", ...(decimal ? "." : "")].map((key) =>
    button(key, null, { attributes: { "data-type": key } }),
  );
  const erase = button(phraseFor("keypad", "Delete"), null, {
    icon: "erase",
    kind: "icon",
    attributes: { "data-type": "erase" },
  });
  const attributes = { class: "ft-keypad", role: "group", "aria-label": phrase("Keypad") };
  return element("div", { ...attributes, "data-key": "keypad", dir: "ltr" }, ...keys, erase);
}
