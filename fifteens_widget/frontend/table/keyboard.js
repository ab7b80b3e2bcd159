/** @import { App } from "./app.js" */
/** @import { Target, Targets } from "./targets.js" */
/** @import { Rect } from "./types.d.ts" */

import { tapPile, toPile } from "./taps.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

export const KEYS = [
  ["Arrows, Tab", "move between cards"],
  ["Enter, Space", "tap"],
  ["P", "put on the pile"],
  ["D", "draw"],
  ["Esc", "let go"],
  ["U, Ctrl+Z", "undo"],
  ["R, Ctrl+Y", "redo"],
  ["H", "hint"],
];

/**
 * Keys work only while focus is inside this table.
 * @param {App} app
 * @param {Targets} targets
 */
export function listenToKeys(app, targets) {
  app.root.addEventListener("keydown", (event) => {
    if (app.dialog.isOpen || event.altKey) return;
    const action = actionFor(event, app, targets);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  });
}

/**
 * @param {KeyboardEvent} event
 * @param {App} app
 * @param {Targets} targets
 * @returns {(() => void) | undefined}
 */
function actionFor(event, app, targets) {
  const key = event.key.toLowerCase();
  const focused = targets.of(event.target);
  // A key does just what its button does, and nothing on a table without that button.
  const button = (/** @type {string} */ name) => () =>
    /** @type {HTMLElement | null} */ (app.root.querySelector(`[data-command="${name}"]`))?.click();
  if (event.ctrlKey || event.metaKey) {
    return { z: button(event.shiftKey ? "redo" : "undo"), y: button("redo") }[key];
  }
  const direction = ARROWS[key];
  if (direction) return () => nearest(targets, focused, direction)?.focus();
  if (key === "escape" && app.selection.length > 0) {
    return () => {
      app.selection = [];
      app.say("Nothing is selected.");
    };
  }
  if (key === "p" && app.shown.rules.has_pile) {
    const card = app.selection.length === 0 && focused?.card;
    return () => (card ? toPile(app, [card]) : tapPile(app));
  }
  return { u: button("undo"), r: button("redo"), h: button("hint"), d: button("draw") }[key];
}

/**
 * The closest live button in this direction, keeping to the same row or column if it can.
 * @param {Targets} targets
 * @param {Target | undefined} from
 * @param {[number, number]} direction
 */
function nearest(targets, from, [across, down]) {
  const live = [...targets.byButton].filter(([, target]) => target.isLive);
  if (!from) return live[0]?.[0];
  const cost = (/** @type {Rect} */ rect) => {
    const dx = rect.x + rect.width / 2 - (from.rect.x + from.rect.width / 2);
    const dy = rect.y + rect.height / 2 - (from.rect.y + from.rect.height / 2);
    const ahead = dx * across + dy * down;
    // A wide target, like the pile, is straight ahead from anywhere along it.
    const slack = down ? Math.abs(rect.width - from.rect.width) / 2 : 0;
    const aside = Math.max(0, Math.abs(dx * down + dy * across) - slack);
    return ahead > 1 ? ahead + 6 * aside : Number.POSITIVE_INFINITY;
  };
  const reachable = live.filter(([, target]) => Number.isFinite(cost(target.rect)));
  return reachable.sort(([, a], [, b]) => cost(a.rect) - cost(b.rect))[0]?.[0];
}
