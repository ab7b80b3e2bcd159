/** @import { Target, Targets } from "./targets.js" */
/** @import { AnyApp, Rect, RulesView, Surface } from "./types.d.ts" */

import { letterOf } from "../ui/keys.js";
import { phrase, phraseFor } from "../ui/phrases.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

const FIELDS = "input, select, textarea, [contenteditable]";

/**
 * The keys that do something in this game, and what.
 * @param {Pick<RulesView, "has_pile" | "passes">} rules
 */
export function keysOf({ has_pile: hasPile, passes }) {
  return [
    [phrase("Arrows, Tab"), phrase("move between cards")],
    [phrase("Enter, Space"), phraseFor("what a key does", "tap")],
    ...(hasPile ? [["P", phrase("put on the pile")]] : []),
    ...(passes > 0 ? [["D", phraseFor("what a key does", "draw")]] : []),
    [phrase("Esc"), phrase("let go")],
    [phrase("U, Ctrl+Z"), phraseFor("what a key does", "undo")],
    [phrase("R, Ctrl+Y"), phraseFor("what a key does", "redo")],
    ["H", phraseFor("what a key does", "hint")],
  ];
}

/**
 * @param {AnyApp} app
 * @param {Targets} targets
 * @param {Surface["key"]} ownKey
 */
export function listenToKeys(app, targets, ownKey) {
  app.frame.onKey((event) => {
    const isTyping = event.target instanceof Element && event.target.matches(FIELDS);
    if (isTyping || event.altKey || event.defaultPrevented || !app.box.offsetParent) return;
    const action = actionFor(event, app, targets, ownKey);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }, app.signal);
}

/**
 * @param {KeyboardEvent} event
 * @param {AnyApp} app
 * @param {Targets} targets
 * @param {Surface["key"]} ownKey
 * @returns {(() => void) | undefined}
 */
function actionFor(event, app, targets, ownKey) {
  const key = letterOf(event) ?? event.key.toLowerCase();
  const focused = targets.of(event.target);
  // A key does just what its button does, and nothing on a table without that button.
  const button = (/** @type {string} */ name) => () =>
    /** @type {HTMLElement | null} */ (app.root.querySelector(`[data-command="${name}"]`))?.click();
  if (event.ctrlKey || event.metaKey) {
    return { z: button(event.shiftKey ? "redo" : "undo"), y: button("redo") }[key];
  }
  // A key that is held down would play each card that arrives in the place of the last.
  if (event.repeat && focused && ["enter", "p"].includes(key)) return () => {};
  const direction = ARROWS[key];
  // Arrows are left to whatever else on the page has the focus.
  const target = /** @type {Node} */ (event.target);
  const isOurs = app.root.contains(target) || target.contains(app.root);
  if (direction && isOurs) return () => nearest(targets, focused, direction)?.focus();
  const tools = { u: button("undo"), r: button("redo"), h: button("hint"), d: button("draw") };
  return ownKey(key, focused) ?? tools[/** @type {keyof typeof tools} */ (key)];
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
