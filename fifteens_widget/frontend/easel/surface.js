// A drawing that Python paints to fit: on an ipycanvas widget where there are widgets, or as SVG.

/** @import { Stage } from "../link/screen.js" */
/** @import { Envelope } from "../link/shapes.d.ts" */
/** @import { SurfaceView } from "./shapes.d.ts" */

import { showGuest } from "../link/guest.js";
import { element } from "../ui/dom.js";
import { morph, picture } from "../ui/morph.js";

/**
 * Fills `host`, whose size must not depend on what is in it.
 * @param {Stage<SurfaceView & Envelope, { do: "fit", [field: string]: unknown }>} stage
 */
export function showSurface(stage) {
  const { line, host, signal, frame } = stage;
  const paper = element("div", { class: "fc-paper", "aria-hidden": "true", dir: "ltr" });
  host.classList.add("fc-surface");
  host.setAttribute("role", "img");
  host.append(paper);
  let lastSent = "";
  let takesWidgets = "widget_manager" in stage.model;
  /** @type {string | null} */
  let shown = null;

  const fit = () => {
    const { width, height } = host.getBoundingClientRect(); // With fractions, to be sharp.
    const is_dark = frame.root.dataset.theme === "dark";
    const screen = { width, height, ratio: devicePixelRatio, is_dark, takes_widgets: takesWidgets };
    const message = JSON.stringify([line.snapshot.key, screen]);
    if (!width || signal.aborted || message === lastSent) return;
    lastSent = message; // Before it is sent, in case the answer comes at once.
    if (!line.send({ do: "fit", ...screen })) lastSent = "";
  };

  /** @param {string} id */
  const takeIn = async (id) => {
    paper.replaceChildren();
    takesWidgets = await showGuest(stage, id, paper).catch(() => false);
    paper.querySelector("canvas")?.removeAttribute("tabindex"); // It swallows every key.
    lastSent = ""; // What was painted before the canvas was ready is lost.
    fit();
  };

  const draw = () => {
    const { description, widget, svg } = line.snapshot;
    host.setAttribute("aria-label", description);
    if ((widget ?? svg) !== shown) {
      shown = widget ?? svg;
      if (widget && takesWidgets) takeIn(widget);
      else if (svg) morph(paper, [picture(svg)]);
    }
    fit();
  };

  const followRatio = () => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", followRatio, { once: true, signal });
    fit();
  };
  const [sizes, themes] = [new ResizeObserver(fit), new MutationObserver(fit)];
  sizes.observe(host);
  themes.observe(frame.root, { attributeFilter: ["data-theme"] });
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    themes.disconnect();
  });
  line.onChange(draw, signal);
  draw();
  followRatio();
}
