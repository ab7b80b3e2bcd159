// The way back from a reset or an import. It lasts as long as the tab, reloads included.

/** @import { Store } from "../../storage/store.js" */

import { attempt } from "../../storage/store.js";
import { mergedText } from "./rivals.js";

const MOST_STEPS = 3;

/** @typedef {{ kind: "reset" | "import", texts: [string, string | null][] }} Step */

export class Undoing {
  /** @type {Step[]} */
  #steps = [];
  #store;
  #key;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.#key = `${store.prefix}undo`;
    attempt(() => {
      this.#steps = JSON.parse(sessionStorage.getItem(this.#key) ?? "[]");
    });
  }

  /** What would be undone, if anything. */
  get next() {
    return this.#steps.at(-1)?.kind;
  }

  /**
   * @param {Step["kind"]} kind
   * @param {() => void} change
   */
  allow(kind, change) {
    const store = this.#store;
    const before = new Map(store.names().map((name) => [name, store.text(name)]));
    change();
    for (const name of store.names()) if (!before.has(name)) before.set(name, null);
    this.#steps = [...this.#steps, { kind, texts: [...before] }].slice(-MOST_STEPS);
    this.#save();
  }

  undo() {
    const store = this.#store;
    const { kind, texts = [] } = this.#steps.pop() ?? {};
    for (const [name, text] of texts) {
      if (kind === "import") store.put(name, null); // Or an open tab would merge the two.
      store.put(name, text === null ? null : this.#withWorkSince(name, text));
    }
    this.#save();
  }

  /**
   * Work done since a reset stays. Settings and saved deals just go back, since a table writes
   * those before anyone has played.
   * @param {string} name
   * @param {string} text
   */
  #withWorkSince(name, text) {
    const since = this.#store.text(name);
    if (since === null || since === text || /^(settings$|game:)/.test(name)) return text;
    const merged = mergedText(name, [text, since]);
    if (merged === null) this.#store.putRival(name, inRoundOf(text, since));
    return merged ?? text;
  }

  #save() {
    attempt(() => sessionStorage.setItem(this.#key, JSON.stringify(this.#steps)));
  }
}

/**
 * A lesson takes the earlier of two rounds for work that Start again erased. A reset counts rounds
 * afresh, so those on either side of it must not be compared.
 * @param {string} restored
 * @param {string} since
 */
function inRoundOf(restored, since) {
  try {
    const { round = 0 } = JSON.parse(restored);
    const later = JSON.parse(since);
    return "round" in later ? JSON.stringify({ ...later, round }) : since;
  } catch {
    return since;
  }
}
