/** @import { Failure, Stage } from "./types.d.ts" */

import { element, fill } from "../ui/dom.js";

/** The bar's share for each stage, as where it starts and how far it runs. */
const STAGES = {
  fetching: { from: 0, span: 75, text: "Fetching the game…" },
  starting: { from: 75, span: 5, text: "Starting…" },
  dealing: { from: 90, span: 5, text: "Shuffling the cards…" },
};

const FAILURES = {
  download: [
    "The game did not load",
    "Part of it could not be downloaded. Check the connection, then try again.",
  ],
  browser: [
    "The game cannot start in this browser",
    "It needs a recent Chrome, Edge, Firefox or Safari. Update the browser, or try another.",
  ],
  file: [
    "The game needs a web server",
    "Put this folder on a web host, or run “python -m http.server” in it and open the address shown.",
  ],
  crash: ["The game has stopped", "Something went wrong inside it. Try again to carry on."],
};

/** The empty table that index.html paints, which shows progress or says what went wrong. */
export class Waiting {
  hasFailed = false;
  #main;
  #frame;

  /** @param {HTMLElement} main */
  constructor(main) {
    this.#main = main;
    this.#frame = /** @type {HTMLElement} */ (main.querySelector(".site-waiting"));
  }

  /**
   * @param {Stage} stage
   * @param {number} fraction
   */
  progress(stage, fraction) {
    const { from, span, text } = STAGES[stage];
    const bar = this.#frame.querySelector("progress");
    if (!bar || bar.value > from + span * fraction) return;
    bar.value = from + span * fraction;
    this.#frame.querySelector("#site-stage")?.replaceChildren(text);
  }

  /** @param {Failure} failure */
  fail({ cause, detail }) {
    if (this.hasFailed) return;
    this.hasFailed = true;
    const [title, advice] = FAILURES[cause];
    const retry = element(
      "button",
      { type: "button", onclick: () => location.reload() },
      "Try again",
    );
    const message = element(
      "div",
      { class: "site-failure", role: "alert" },
      element("h2", {}, title),
      element("p", {}, advice),
      cause !== "file" && retry,
      element("details", {}, element("summary", {}, "Details"), element("p", {}, detail)),
    );
    this.#frame.querySelector(".site-felt")?.replaceChildren(message);
    fill(this.#main, this.#frame);
    this.#main.removeAttribute("aria-busy");
  }
}
