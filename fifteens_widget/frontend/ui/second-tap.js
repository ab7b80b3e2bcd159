const SETTLING_MS = 400;
/** A finger that last tapped longer ago than this is no longer in the middle of a double tap. */
const FINGER_STAYS_MS = 1500;
const WOBBLE = [
  [0, 0],
  [-14, 0],
  [14, 0],
  [0, -14],
  [0, 14],
];
const CONTROLS = "button, a[href], label, summary";

/**
 * Ignore a tap on a control that has only just taken its place under the finger. A control is
 * known by its `data-identity`, or else its name, and by the `data-scene` that it is in: give one
 * to anything whose controls look the same but mean something new.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function guardSecondTaps(root, signal) {
  let finger = { x: 0, y: 0, at: -FINGER_STAYS_MS, known: new Set() };
  /** @type {Map<Element, Animation>} */
  const settling = new Map();
  let isIgnored = false;

  const underFinger = () =>
    WOBBLE.flatMap(([dx, dy]) => {
      const control = document.elementFromPoint(finger.x + dx, finger.y + dy)?.closest(CONTROLS);
      return control && root.contains(control) ? [control] : [];
    });

  /** @param {PointerEvent} event */
  const press = (event) => {
    const { clientX: x, clientY: y } = event;
    for (const [control, animation] of settling) {
      if (animation.playState !== "running") settling.delete(control);
    }
    isIgnored = [...settling.keys()].some((control) => holds(control, x, y));
    if (isIgnored) return ignore(event);
    settling.clear(); // The finger has moved on, and a dialog may now cover what was under it.
    finger = { x, y, at: performance.now(), known: new Set() };
    for (const control of underFinger()) finger.known.add(identityOf(control));
  };

  /** @param {MouseEvent} event */
  const ignore = (event) => {
    const isByKeyboard = event.type === "click" && event.detail === 0;
    if (!isIgnored || isByKeyboard) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  const observer = new MutationObserver(() => {
    if (performance.now() - finger.at > FINGER_STAYS_MS) return;
    for (const control of underFinger()) {
      if (finger.known.has(identityOf(control))) continue;
      finger.known.add(identityOf(control));
      // A program that drives the page can see this, and waits.
      settling.set(control, control.animate({ pointerEvents: ["none", "none"] }, SETTLING_MS));
    }
  });
  observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  signal.addEventListener("abort", () => observer.disconnect());
  document.addEventListener("pointerdown", press, { capture: true, signal });
  document.addEventListener("pointerup", ignore, { capture: true, signal });
  document.addEventListener("click", ignore, { capture: true, signal });
}

/** @param {Element} control */
function identityOf(control) {
  const name = control.getAttribute("data-identity") ?? control.getAttribute("aria-label");
  const scene = control.closest("[data-scene]")?.getAttribute("data-scene");
  return `${scene} ${name ?? control.textContent}`;
}

/**
 * @param {Element} control
 * @param {number} x
 * @param {number} y
 */
function holds(control, x, y) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return left <= x && x <= right && top <= y && y <= bottom;
}
