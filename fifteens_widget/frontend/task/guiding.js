// A task for a child who does not read: it is spoken, and a hand shows what can be tapped.
/** @import { Stage } from "../link/screen.js" */
/** @import { Command, Snapshot } from "./shapes.d.ts" */

import { onPress } from "../ui/buttons.js";
import { Hand } from "../ui/hand.js";
import { Narrator } from "../ui/narrator.js";

const LIVE = "button:not([aria-disabled='true'])";

/**
 * @param {Stage<Snapshot, Command>} stage
 * @param {HTMLElement} root
 */
export function guide({ line, frame, signal }, root) {
  const narrator = new Narrator(frame, signal);
  const hand = new Hand(frame, signal);
  const live = (/** @type {string} */ place) => [...root.querySelectorAll(`${place} ${LIVE}`)];
  const mainButton = () => live(".ft-bar").filter((each) => each.matches("[data-kind=primary]"));
  /** The first thing to do, then the way to have it checked, then the way on. */
  const follow = () => {
    const task = line.snapshot;
    narrator.read(questionOf(task), task.note?.text);
    const ways = task.entry ? "keypad" : task.groups.map(({ style }) => style).join(" ");
    const isBegun =
      task.entry?.typed ||
      task.groups.some(({ items }) => items.some(({ on, given }) => on && !given));
    if (task.done) hand.introduce("next", mainButton);
    else if (isBegun || !ways) hand.introduce(`button:${task.kind}`, mainButton);
    else hand.introduce(`task:${task.kind} ${ways}`, () => live(".ft-controls"));
  };
  onPress(root, signal, (pressed) => {
    if (pressed.dataset.type)
      narrator.say(pressed.getAttribute("aria-label") ?? pressed.textContent ?? "");
  });
  line.onChange(follow, signal);
  follow();
}

/** @param {Snapshot} task */
function questionOf({ prompt, entry, groups }) {
  const equation = entry?.before || entry?.after ? [`${entry.before} □ ${entry.after}`] : [];
  const options = groups.filter(({ style }) => style === "options").flatMap(({ items }) => items);
  return [prompt, ...equation, ...options.map(({ name }) => `${name}.`)].join(" ");
}
