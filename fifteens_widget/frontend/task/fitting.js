// Sizes a task to its box, so that the question, what to tap, the reply and the way on all show.

const SMALLEST_CELL = 44;
/** How much of an upright box what is tapped may take. */
const CONTROLS_SHARE = 0.42;
/** Beside a table, pictures that would be smaller than this make way for the others. */
const SMALLEST_SCALE = 0.6;
const SHORT = 430;

/** Fitting takes a dozen layouts, so it is done again only when something could have changed. */
const fittedFor = new WeakMap();

/**
 * @typedef {object} Parts
 * @property {HTMLElement} root
 * @property {HTMLElement} pictures
 * @property {HTMLElement} controls
 * @property {HTMLElement} bar
 * @property {HTMLElement} [work]
 */

/**
 * Fit the parts whenever their room changes. Returns the way to fit them after a redraw.
 * @param {Parts} parts
 * @param {AbortSignal} signal
 */
export function keepFitted(parts, signal) {
  const refit = () => fit(parts);
  // In the next frame, since a change of layout inside the observer is reported as an error.
  const resized = new ResizeObserver(() => requestAnimationFrame(refit));
  for (const part of [parts.root, parts.pictures]) resized.observe(part);
  const changed = new MutationObserver(refit);
  changed.observe(parts.bar, { childList: true, subtree: true, characterData: true });
  if (parts.work) changed.observe(parts.work, { attributeFilter: ["hidden"] });
  signal.addEventListener("abort", () => {
    resized.disconnect();
    changed.disconnect();
  });
  return refit;
}

/** @param {Parts} parts */
function fit({ root, pictures, controls, bar, work }) {
  const { offsetWidth: width, offsetHeight: height } = root;
  if (width === 0) return;
  const em = Math.min(30, Math.max(15, 8.7 + Math.sqrt(width * height) / 70));
  const isWide = width >= 560 && width >= 1.2 * height;
  const hasWork = work !== undefined && !work.hidden;
  root.style.fontSize = `${em}px`;
  root.dataset.layout = !isWide ? "tall" : height < SHORT ? "short" : "wide";
  root.dataset.doing = hasWork ? "work" : controls.hasChildNodes() ? "controls" : "nothing";
  root.toggleAttribute("data-pictures", pictures.hasChildNodes());
  fitBar(bar);
  const share = pictures.hasChildNodes() ? CONTROLS_SHARE : 0.6;
  fitControls(controls, em, isWide ? controls.clientHeight : share * height);
  fitPictures(pictures, em, hasWork);
}

/**
 * Labels go under their icons if a row of them would not fit. Next, the arrows go without theirs.
 * @param {HTMLElement} bar
 */
function fitBar(bar) {
  bar.removeAttribute("data-tight");
  for (const way of ["stacked", "arrows"]) {
    if (bar.scrollWidth > bar.clientWidth) bar.dataset.tight = way;
  }
}

/**
 * Find the biggest cell, the width of a card, at which all that is tapped fits.
 * @param {HTMLElement} controls
 * @param {number} em
 * @param {number} room its height
 */
function fitControls(controls, em, room) {
  const parts = /** @type {HTMLElement[]} */ ([...controls.children]);
  const count = controls.querySelector(".ft-cards")?.childElementCount ?? 1;
  const across = controls.clientWidth;
  const fitted = [
    room,
    across,
    controls.dataset.scene,
    parts.length,
    parts.at(-1)?.textContent,
  ].join();
  if (parts.length === 0 || fittedFor.get(controls) === fitted) return;
  fittedFor.set(controls, fitted);
  controls.classList.add("ft-measuring");
  for (let cell = 6 * em; ; cell = Math.max(SMALLEST_CELL, cell * 0.93)) {
    const most = Math.max(1, Math.floor((across / cell - 0.2) / 1.12));
    controls.style.setProperty("--ft-cell", `${cell}px`);
    controls.style.setProperty("--ft-columns", String(Math.ceil(count / Math.ceil(count / most))));
    const top = Math.min(...parts.map((part) => part.offsetTop));
    const fits = parts.every(
      (part) => part.offsetTop + part.offsetHeight - top <= room && part.offsetWidth <= across,
    );
    if (fits || cell === SMALLEST_CELL) break;
  }
  controls.classList.remove("ft-measuring");
}

/**
 * Find the biggest scale at which the pictures fit, in rows.
 * @param {HTMLElement} pictures
 * @param {number} em
 * @param {boolean} mayLeaveOut
 */
function fitPictures(pictures, em, mayLeaveOut) {
  const panels = /** @type {HTMLElement[]} */ ([...pictures.children]);
  const room = { width: pictures.clientWidth - em, height: pictures.clientHeight - em };
  for (const panel of panels) {
    panel.hidden = false;
    panel.style.setProperty("--ft-width", `${sizeOf(panel).width}px`);
  }
  let scale = scaleFor(panels, room, em / 13);
  while (mayLeaveOut && scale < SMALLEST_SCALE && panels.length > 2) {
    panels.splice(-2, 1)[0].hidden = true;
    scale = scaleFor(panels, room, em / 13);
  }
  pictures.style.setProperty("--ft-scale", String(scale));
}

/**
 * @param {HTMLElement[]} panels
 * @param {{ width: number, height: number }} room
 * @param {number} largest
 */
function scaleFor(panels, room, largest) {
  const sizes = panels.map(sizeOf);
  let scale = largest;
  for (; scale > 0.2; scale *= 0.97) {
    const across = room.width / scale - 1;
    const row = { left: 0, top: 0, bottom: 0 };
    for (const { width, height } of sizes) {
      if (row.left + width > across) Object.assign(row, { left: 0, top: row.bottom });
      row.left += width;
      row.bottom = Math.max(row.bottom, row.top + height);
    }
    if (row.bottom * scale <= room.height && sizes.every(({ width }) => width <= across)) break;
  }
  return scale;
}

/**
 * At a scale of 1, with the space round it that task.css gives.
 * @param {HTMLElement} panel
 */
function sizeOf(panel) {
  const { width, height } = /** @type {SVGSVGElement} */ (panel.firstElementChild).viewBox.baseVal;
  const space = panel.classList.contains("fu-felt") ? 32 : 12;
  return { width: width + space, height: height + space };
}
