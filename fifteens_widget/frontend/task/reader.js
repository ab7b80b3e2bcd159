/** @import { Stage } from "../link/screen.js" */
/** @import { Command, Snapshot } from "./shapes.d.ts" */

import { button } from "../ui/buttons.js";
import { phrase } from "../ui/phrases.js";
import { canSpeak, hush, speak } from "../ui/speech.js";

/** Screens on which a child has asked to be read to. It lasts from one task to the next. */
const listening = new WeakSet();

/**
 * The button that reads a task aloud, and then each new question and reply.
 * @param {Stage<Snapshot, Command>} stage
 */
export function readAloudButton({ line, frame, signal }) {
  if (!canSpeak) return null;
  /** @type {string[]} */
  let heard = [];
  const readNews = () => {
    const now = [questionOf(line.snapshot), line.snapshot.note?.text ?? ""];
    const news = now.filter((text) => text && !heard.includes(text)).join(" ");
    if (news && listening.has(frame)) speak(news);
    made.setAttribute("aria-pressed", String(listening.has(frame)));
    heard = now;
  };
  const toggle = () => {
    if (listening.delete(frame)) hush();
    else listening.add(frame);
    heard = [];
    readNews();
  };
  const attributes = { class: "ft-speak" };
  const made = button(phrase("Read aloud"), toggle, { icon: "speak", kind: "icon", attributes });
  line.onChange(readNews, signal);
  signal.addEventListener("abort", hush);
  readNews();
  return made;
}

/** @param {Snapshot} task */
function questionOf({ prompt, entry, groups }) {
  const equation = entry?.before || entry?.after ? [`${entry.before} □ ${entry.after}`] : [];
  const options = groups.filter(({ style }) => style === "options").flatMap(({ items }) => items);
  return [prompt, ...equation, ...options.map(({ name }) => `${name}.`)].join(" ");
}
