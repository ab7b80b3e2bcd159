/** @import { Part } from "./types.d.ts" */

import { setAttribute } from "../ui/dom.js";
import { keepOffline } from "./offline.js";
import { Python } from "./python.js";
import { Waiting } from "./waiting.js";

const TITLES = { table: "Fifteens", practice: "Practice · Fifteens" };

/** @returns {Part} */
const partAsked = () => (location.hash.toLowerCase() === "#practice" ? "practice" : "table");

/**
 * Written into index.html, so that Python starts loading before anything else is fetched.
 * @param {{ worker: string, views: string }} scripts
 */
function start(scripts) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const waiting = new Waiting(main);
  if (location.protocol === "file:") {
    waiting.fail({ cause: "file", detail: "Browsers do not run workers for a page on disk." });
    return;
  }
  const offline = keepOffline(/** @type {HTMLElement} */ (document.querySelector(".site-news")));
  let closeView = () => {};
  /** @type {Waiting["fail"]} */
  const fail = (failure) => {
    closeView();
    closeView = () => {};
    waiting.fail(failure);
  };
  const python = new Python(scripts.worker, {
    onProgress: (stage, fraction) => waiting.progress(stage, fraction),
    onBusy: (isBusy) => setAttribute(document.body, "data-thinking", isBusy),
    onFailure: fail,
  });
  /** @type {Promise<typeof import("./views.js") | void>} */
  const loading = import(scripts.views).catch((error) =>
    fail({ cause: error instanceof SyntaxError ? "browser" : "download", detail: String(error) }),
  );

  /** @type {Part | null} */
  let shown = null;
  async function show() {
    const part = partAsked();
    const [model, views] = await Promise.all([python.open(part), loading]);
    if (!views || waiting.hasFailed || part !== partAsked() || part === shown) return;
    closeView();
    main.replaceChildren();
    document.title = TITLES[part];
    try {
      closeView = views.default[part].render({ model, el: main });
    } catch (error) {
      return fail({ cause: "crash", detail: String(error) });
    }
    main.removeAttribute("aria-busy");
    if (shown) main.querySelector(/** @type {"div"} */ ("[tabindex='-1']"))?.focus();
    shown = part;
  }
  addEventListener("hashchange", show);
  // Only now, so that the copy for offline use comes from the browser's cache.
  show().then(offline.register);
}

export default start;
