/** @import { Failure, Stage } from "./types.d.ts" */

import { button } from "../ui/buttons.js";
import { element, fill } from "../ui/dom.js";
import { phrase } from "../ui/phrases.js";

/** The bar's share for each stage, as where it starts and how far it runs. */
const stages = () => ({
  fetching: { from: 0, span: 75, text: phrase("Fetching the game…") },
  starting: { from: 75, span: 5, text: phrase("Starting…") },
  dealing: { from: 90, span: 5, text: phrase("Shuffling the cards…") },
});

const failures = () => ({
  download: [
    phrase("The game did not load"),
    phrase("Part of it could not be downloaded. Check the connection, then try again."),
  ],
  browser: [
    phrase("The game cannot start in this browser"),
    phrase(
      "It needs Safari 16.4, Chrome 112 or Firefox 114, or a later one. Update the browser, or try another device.",
    ),
  ],
  file: [
    phrase("The game needs a web server"),
    phrase(
      "Put this folder on a web host, or run “python -m http.server” in it and open the address shown.",
    ),
  ],
  crash: [
    phrase("The game has stopped"),
    phrase("Something went wrong inside it. Try again to carry on."),
  ],
});

/** What index.html paints, which shows progress or says what went wrong. */
export class Waiting {
  hasFailed = false;
  #main;
  #box;
  /** @type {Stage} */
  #stage = "fetching";

  /** @param {HTMLElement} main */
  constructor(main) {
    this.#main = main;
    this.#box = /** @type {HTMLElement} */ (main.querySelector("#page-loading"));
  }

  /**
   * @param {Stage} stage
   * @param {number} fraction
   */
  progress(stage, fraction) {
    const { from, span } = stages()[stage];
    const bar = this.#box.querySelector("progress");
    if (bar && bar.value <= from + span * fraction) {
      bar.value = from + span * fraction;
      this.#stage = stage;
    }
    this.#box.querySelector("#site-stage")?.replaceChildren(stages()[this.#stage].text);
  }

  /** Between two screens. It shows only if the wait is long enough to notice. */
  again() {
    if (this.hasFailed) return;
    this.#main.setAttribute("aria-busy", "true");
    fill(this.#main, this.#box);
    this.#box.animate({ opacity: [0, 0, 1] }, 600);
  }

  /** @param {Failure} failure */
  fail({ cause, detail }) {
    if (this.hasFailed) return;
    this.hasFailed = true;
    const [title, advice] = failures()[cause];
    const summary = element("summary", {}, phrase("Details"));
    const message = element(
      "div",
      { class: "fifteens page-centred", role: "alert" },
      this.#box.querySelector(".page-cards"),
      element("h1", {}, title),
      element("p", {}, advice),
      cause !== "file" && button(phrase("Try again"), () => location.reload(), { kind: "primary" }),
      element("details", {}, summary, element("p", { translate: "no" }, detail)),
    );
    fill(this.#main, message);
    this.#main.removeAttribute("aria-busy");
  }
}
