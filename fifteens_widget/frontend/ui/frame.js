import { Dialog } from "./dialog.js";
import { element } from "./dom.js";
import { keepKeys } from "./keys.js";
import { Notices } from "./notices.js";
import { languageAttributes } from "./phrases.js";
import { guardSecondTaps } from "./second-tap.js";
import { followSize } from "./size.js";
import { followTheme } from "./theme.js";

/** What every screen stands in: theme, language, size, one dialog, notices and the tap guard. */
export class Frame {
  /**
   * @param {HTMLElement} host
   * @param {boolean} isWhole it has the page to itself
   * @param {AbortSignal} signal removes it
   */
  constructor(host, isWhole, signal) {
    this.isWhole = isWhole;
    this.body = element("div", { class: "fu-body" });
    const attributes = { class: "fifteens", "data-whole": isWhole, tabindex: -1 };
    this.root = element("div", { ...attributes, ...languageAttributes() }, this.body);
    this.notices = new Notices(this.root);
    this.dialog = new Dialog(this.root);
    host.append(this.root);
    host.classList.add("fifteens-host");
    keepKeys(this.root);
    followTheme(this.root, signal);
    followSize(this.root, signal);
    guardSecondTaps(this.root, signal);
    keepFocus(this.root, signal);
    signal.addEventListener("abort", () => this.root.remove());
    this.#signal = signal;
  }

  #signal;

  get hasFocus() {
    return this.root.contains(document.activeElement);
  }

  /**
   * Hear the keys meant for this screen: on a whole page, even before anything has the focus.
   * None comes while the dialog is open.
   * @param {(event: KeyboardEvent) => void} listener
   * @param {AbortSignal} [signal]
   */
  onKey(listener, signal = this.#signal) {
    /** @type {GlobalEventHandlers} */
    const target = this.isWhole ? document : this.root;
    target.addEventListener("keydown", (event) => this.dialog.isOpen || listener(event), {
      signal,
    });
  }
}

/**
 * When the focused control vanishes, focus stays in the screen, so that keys go on working.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
function keepFocus(root, signal) {
  /** @type {EventTarget | null} */
  let focused = null;
  const note = (/** @type {Event} */ { target }) => {
    focused = target instanceof Node && root.contains(target) ? target : null;
  };
  document.addEventListener("focusin", note, { signal });
  const observer = new MutationObserver(() => {
    const hasGone = focused instanceof Node && !focused.isConnected;
    if (hasGone && document.activeElement === document.body) root.focus({ preventScroll: true });
  });
  observer.observe(root, { childList: true, subtree: true });
  signal.addEventListener("abort", () => observer.disconnect());
}
