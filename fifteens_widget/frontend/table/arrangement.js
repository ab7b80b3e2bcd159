/** @import { AnyApp } from "./types.d.ts" */

import { followSize } from "../ui/size.js";

// The widths from which the notice and tools, and a header too, can stand beside the felt.
const BESIDE = 420;
const BESIDE_HEADER = 560;
// The header's links lose their labels under the first width, and its shortcuts under the second.
const SNUG = 800;
const ROOMY = 1280;

/**
 * Tells CSS how to arrange the table in its box, and makes it scroll before cards get too small.
 * @param {AnyApp} app
 * @param {(width: number, height: number) => number} heightNeeded 0 if a felt this size will do
 */
export function installArrangement(app, heightNeeded) {
  const { box } = app;
  const { felt } = app.areas;
  const hasHeader = app.snapshot.host.controls === "all";

  function fitFelt() {
    felt.style.minHeight = "";
    const needed = heightNeeded(felt.clientWidth, felt.clientHeight);
    if (needed) felt.style.minHeight = `${needed}px`;
    box.toggleAttribute("data-scrolls", needed > 0);
  }

  let size = "";
  followSize(box, app.signal, () => {
    const width = box.offsetWidth;
    const isShort = box.hasAttribute("data-short");
    const wantsColumn = hasHeader ? width >= BESIDE_HEADER : width >= BESIDE && isShort;
    box.toggleAttribute("data-beside", wantsColumn && box.hasAttribute("data-landscape"));
    box.toggleAttribute("data-roomy", width >= ROOMY && !isShort);
    box.toggleAttribute("data-snug", width < SNUG);
    // Not the room inside, which a scroll bar would change.
    size = `${width} ${box.offsetHeight}`;
    app.render();
  });
  app.onChange(() => [app.snapshot.key, app.snapshot.settings.team, size], fitFelt);
}
