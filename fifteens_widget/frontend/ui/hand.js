import { choices, choose } from "./choices.js";
import { element } from "./dom.js";
import { icon } from "./icons.js";

const FOLLOW_EVERY_MS = 150;
const STAYS_MS = 1500;

/** @typedef {() => Element | Iterable<Element> | null | undefined} Targets */

/** A pointing hand. It is only a picture: a tap goes through it, and a screen reader skips it. */
export class Hand {
  #picture = element("div", { class: "fu-hand", "aria-hidden": true }, icon("hand"));
  /** @type {string | null} */
  #kind = null;
  /** @type {Targets} */
  #targets = () => null;
  #since = 0;
  #timer = 0;
  #root;

  /**
   * @param {{ root: HTMLElement }} frame
   * @param {AbortSignal} signal
   */
  constructor({ root }, signal) {
    this.#root = root;
    // Whoever has done what it showed needs no more showing.
    const onUse = (/** @type {Event} */ { type, target }) => {
      const isTarget = this.#found().some((each) => each.contains(/** @type {Node} */ (target)));
      if (this.#kind === null || !(isTarget || type === "keydown")) return;
      choose({ shown: [...shownKinds(), this.#kind] });
      this.hide();
    };
    for (const type of ["click", "keydown"]) {
      root.addEventListener(type, onUse, { capture: true, signal });
    }
    signal.addEventListener("abort", () => this.hide());
  }

  /**
   * Point until one of the targets is used, unless this person has met the kind before.
   * @param {string} kind such as "task:pick" or "game:nines"
   * @param {Targets} targets
   */
  introduce(kind, targets) {
    if (shownKinds().includes(kind)) return this.hide();
    this.point(targets);
    this.#kind = kind;
  }

  /**
   * Point until `hide`. Of several targets it visits each in turn, and so gives no answer away.
   * @param {Targets} targets asked again and again, so the hand follows a redrawing
   */
  point(targets) {
    this.#kind = null;
    this.#targets = targets;
    if (this.#timer) return;
    this.#since = performance.now();
    this.#timer = setInterval(() => this.#follow(), FOLLOW_EVERY_MS);
  }

  hide() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#kind = null;
    this.#picture.remove();
  }

  #found() {
    const found = this.#targets() ?? [];
    return (found instanceof Element ? [found] : [...found]).filter(
      (each) => each.getClientRects().length > 0,
    );
  }

  #follow() {
    const found = this.#found();
    if (found.length === 0) return this.#picture.remove();
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const turn = isStill ? 0 : Math.floor((performance.now() - this.#since) / STAYS_MS);
    const target = found[turn % found.length].getBoundingClientRect();
    const root = this.#root.getBoundingClientRect();
    if (target.top > root.bottom || target.bottom < root.top) return this.#picture.remove();
    // Low and to one side, so that what is written on the target stays in sight.
    const x = Math.min(target.left + 0.7 * target.width - root.left, root.width - 40);
    const y = Math.min(target.top + 0.7 * target.height - root.top, root.height - 56);
    const transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
    if (this.#picture.style.transform !== transform) this.#picture.style.transform = transform;
    if (!this.#picture.isConnected) this.#root.append(this.#picture);
  }
}

function shownKinds() {
  const { shown } = choices();
  return Array.isArray(shown) ? shown : [];
}
