/** @import { PracticeSnapshot } from "./types.d.ts" */

import { Store } from "../storage/store.js";

const NAME = "practice";
const NOT_KEPT = "This browser is not keeping anything, so your stars will go when you leave.";
const SET_ASIDE = "Your earlier practice could not be read, so it has been set aside.";

/** One for the whole visit, since it holds what a blocked browser will not. */
const store = new Store(null);

/** Keeps Python's progress and the browser's copy in step, though another tab may change it. */
export class Keeper {
  /**
   * What the browser held when last read or written, as JSON.
   * @type {string | undefined}
   */
  #known;
  /** What Python last said, as JSON. */
  #heard = "";

  /** What the pupil should know about their progress, or "". */
  get warning() {
    if (!store.isKeeping) return NOT_KEPT;
    return store.hasSetAside ? SET_ASIDE : "";
  }

  /** What to add to a command: the browser's copy, if Python does not have it. */
  news() {
    const stored = this.#read();
    if (JSON.stringify(stored) === this.#known) return {};
    this.#known = JSON.stringify(stored);
    return { stored };
  }

  /** @param {PracticeSnapshot} snapshot */
  keep({ progress, is_refused: isRefused }) {
    const text = JSON.stringify(progress);
    if (text === this.#heard && !isRefused) return;
    this.#heard = text;
    if (isRefused) store.setAside(NAME);
    else if (progress.games.length || progress.facts.length) store.write(NAME, progress);
    this.#known = JSON.stringify(this.#read());
  }

  /** Python is the judge of what is sound. */
  #read() {
    return store.read(NAME, () => true);
  }
}
