/** @import { Notices } from "./notices.js" */

import { button } from "./buttons.js";
import { choices, choose } from "./choices.js";
import { phrase } from "./phrases.js";
import { hush, speak, voice } from "./speech.js";

const SWITCHED = "fifteens-read-aloud";

let isOnForClass = false;
let hasFollowedLink = false;
/** A browser keeps a page silent until it has been touched. */
let hasBeenHeard = false;
/** @type {string[]} What the parts of a screen have to say at one moment, which is said as one. */
let queue = [];

/**
 * A link counts as a choice, so it lasts. The teacher's setting holds until the pupil chooses.
 * @param {{ asked: boolean | null, group: boolean }} setting
 */
export function setReadAloud({ asked, group }) {
  const before = isReadingAloud();
  isOnForClass = group;
  if (asked !== null && !hasFollowedLink) choose({ read_aloud: asked });
  hasFollowedLink ||= asked !== null;
  if (isReadingAloud() !== before) dispatchEvent(new Event(SWITCHED));
}

export function isReadingAloud() {
  return choices().read_aloud ?? isOnForClass;
}

/** @param {boolean} isOn */
export function chooseReadAloud(isOn) {
  choose({ read_aloud: isOn });
  dispatchEvent(new Event(SWITCHED));
}

/**
 * The switch. It may be made afresh at each drawing.
 * @param {string} [name] a class for it
 */
export function readAloudButton(name = "") {
  const attributes = { class: `fu-read-aloud ${name}`, "aria-pressed": String(isReadingAloud()) };
  const flip = () => chooseReadAloud(!isReadingAloud());
  return button(phrase("Read aloud"), flip, { icon: "speak", kind: "icon", attributes });
}

/** Reads one part of a screen to someone who has asked for it. */
export class Narrator {
  /** @type {string[]} */
  #onShow = [];
  #frame;

  /**
   * @param {{ root: HTMLElement, notices: Notices, isWhole: boolean }} frame
   * @param {AbortSignal} signal
   */
  constructor(frame, signal) {
    this.#frame = frame;
    const repeat = () => this.say(...this.#onShow);
    const onSwitch = () => {
      for (const each of frame.root.querySelectorAll(".fu-read-aloud")) {
        each.setAttribute("aria-pressed", String(isReadingAloud()));
      }
      if (isReadingAloud()) return repeat();
      hush();
      frame.notices.hide("no-voice");
    };
    const onFirstTouch = () => hasBeenHeard || repeat();
    const onVoices = () => {
      if (voice()) frame.notices.hide("no-voice");
    };
    addEventListener(SWITCHED, onSwitch, { signal });
    frame.root.addEventListener("click", onFirstTouch, { signal, once: true, capture: true });
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", onVoices, { signal });
    signal.addEventListener("abort", () => isReadingAloud() && hush());
  }

  /**
   * Call it at each drawing, with all that is on show. It says only what is new.
   * @param {(string | false | null | undefined)[]} texts
   */
  read(...texts) {
    const now = texts.flatMap((text) => text || []);
    const news = now.filter((text) => !this.#onShow.includes(text));
    this.#onShow = now;
    this.say(...news);
  }

  /**
   * Say the name of each control in `part` as the keyboard or a mouse reaches it.
   * @param {Element} part
   */
  nameControls(part) {
    /** @type {Element | null} */
    let named = null;
    const name = (/** @type {Event} */ { target }) => {
      const control = /** @type {Element} */ (target).closest("a, button, label");
      if (control && control !== named) this.say(wordsOf(control));
      named = control;
    };
    for (const moment of ["focusin", "pointerover"]) part.addEventListener(moment, name);
  }

  /**
   * Say something in passing, such as the name of what was tapped.
   * @param {string[]} texts
   */
  say(...texts) {
    const { root, notices, isWhole } = this.#frame;
    // Of a notebook's many screens, only the one in use speaks.
    const isInUse = isWhole || root.matches(":focus-within, :hover");
    if (texts.length === 0 || !isReadingAloud() || !isInUse) return;
    if (!voice()) {
      const text = phrase("This device has no voice for this language. Add one in its settings.");
      notices.once("no-voice", text, { tone: "warn" });
    }
    const onStart = () => {
      hasBeenHeard = true;
      notices.hide("no-voice");
    };
    if (queue.length === 0) {
      queueMicrotask(() => {
        speak(queue.map(asSentence).join(" "), onStart);
        queue = [];
      });
    }
    queue.push(...texts);
  }
}

/** @param {Element} part */
export function wordsOf(part) {
  const words = part.getAttribute("data-read") || part.getAttribute("aria-label");
  return (words || part.textContent || "").trim();
}

/**
 * A voice pauses at a full stop, so options do not run together.
 * @param {string} text
 * @param {number} at
 * @param {string[]} all
 */
function asSentence(text, at, all) {
  return at === all.length - 1 || /[.!?؟:…]\W*$/u.test(text) ? text : `${text}.`;
}
