// The way back from a reset or an import. It lasts as long as the tab, reloads included.

/** @import { Store } from "../../storage/store.js" */

import { isPuzzles, isResults } from "../../storage/soundness.js";
import { attempt } from "../../storage/store.js";
import { betterDays, betterMarks } from "./days.js";
import { withResult } from "./results.js";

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

  /** Games played since a reset stay, with their results, days and puzzles. */
  undo() {
    const store = this.#store;
    const { kind, texts = [] } = this.#steps.pop() ?? {};
    for (const [name, text] of texts) {
      if (kind === "import") store.put(name, null); // Or an open tab would merge the two.
      const results = name.startsWith("results:") && store.read(name, isResults);
      const puzzles = name === "puzzles" && store.read(name, isPuzzles);
      store.put(name, text);
      const oldResults = results && store.read(name, isResults);
      if (oldResults) {
        const days = betterDays(oldResults.days, results.days);
        store.write(name, { ...results.recent.reduce(withResult, oldResults), days });
      }
      const oldPuzzles = puzzles && store.read(name, isPuzzles);
      if (oldPuzzles) {
        const days = betterDays(oldPuzzles.days, puzzles.days);
        store.write(name, { ...oldPuzzles, run: betterMarks(oldPuzzles.run, puzzles.run), days });
      }
    }
    this.#save();
  }

  #save() {
    attempt(() => sessionStorage.setItem(this.#key, JSON.stringify(this.#steps)));
  }
}
