/** @import { AnyApp, Geometry, Surface } from "./types.d.ts" */

import { createCanvas } from "./canvas.js";
import { listenToKeys } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { Targets } from "./targets.js";

/**
 * The playing surface: a canvas that paints, captions, and buttons that take the input.
 * @param {AnyApp} app
 * @param {Surface} surface
 */
export function installFelt(app, surface) {
  const { felt } = app.areas;
  const updateCanvas = createCanvas(app, surface);
  const targets = new Targets(app);
  let size = { width: 0, height: 0 };
  /** @type {Geometry | null} */
  let geometry = null;
  let measuredFor = "";

  app.onRender(() => {
    // Until the box has been arranged, cards would be laid where they are not going to stay.
    if (size.width === 0 || size.height === 0 || !app.box.dataset.width) return;
    const key = `${app.snapshot.key} ${app.snapshot.settings.team} ${size.width} ${size.height}`;
    if (!geometry || key !== measuredFor) geometry = surface.measure(size.width, size.height);
    measuredFor = key;
    updateCanvas(geometry);
    surface.write(geometry);
    targets.update(surface.targets(geometry));
  });

  const observer = new ResizeObserver(([{ contentRect }]) => {
    size = contentRect;
    app.render();
  });
  observer.observe(felt);
  app.signal.addEventListener("abort", () => observer.disconnect());
  onPixelRatioChange(() => app.render(), app.signal);
  listenToPointer(app, targets, (drop) => geometry && surface.drop(drop, geometry));
  listenToKeys(app, targets, surface.key);
}

/**
 * Zooming, or moving the window to another screen.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
function onPixelRatioChange(listener, signal) {
  const changed = () => {
    listener();
    onPixelRatioChange(listener, signal);
  };
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  query.addEventListener("change", changed, { once: true, signal });
}
