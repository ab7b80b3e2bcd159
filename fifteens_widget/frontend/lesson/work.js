/** @import { Stage } from "../link/screen.js" */
/** @import { Envelope } from "../link/types.d.ts" */
/** @import { Command, Snapshot } from "../task/shapes.d.ts" */
/** @import { GuestView } from "./shapes.d.ts" */

import { showGuest } from "../link/guest.js";
import { showPart } from "../link/screen.js";
import { showRace } from "../race/main.js";
import { showDuel } from "../table/duels/main.js";
import { showTable } from "../table/main.js";
import { showTask } from "../task/main.js";
import { element } from "../ui/dom.js";
import { notice } from "../ui/notices.js";
import { phrase } from "../ui/phrases.js";

/** @param {Stage<GuestView & Envelope, unknown>} stage */
async function showWidget(stage) {
  const host = stage.host.appendChild(element("div", { class: "fl-guest", translate: "no" }));
  if (await showGuest(stage, stage.line.snapshot.model_id, host)) return;
  host.replaceWith(notice("help", phrase("This step can be shown only in Jupyter.")));
}

/** @type {Record<string, (stage: Stage<any, any>) => void>} */
const VIEWS = { table: showTable, duel: showDuel, race: showRace, guest: showWidget };

/**
 * A step's task, with the table, race or ipywidget that it has.
 * @param {Stage<Snapshot, Command>} stage
 * @param {{ start?: HTMLElement, end?: HTMLElement }} [slots]
 */
export function showTaskWithWork(stage, slots) {
  const work = element("div", { hidden: true });
  let lifetime = new AbortController();
  let shown = 0;
  const follow = () => {
    const { key, parts } = stage.line.snapshot;
    if (key === shown) return;
    shown = key;
    lifetime.abort();
    lifetime = new AbortController();
    const name = Object.keys(parts).find((each) => each in VIEWS);
    work.hidden = !name;
    work.replaceChildren();
    if (!name) return;
    const host = work.appendChild(element("div", { class: "fl-work", "data-scene": key }));
    showPart({ ...stage, signal: lifetime.signal }, name, host, VIEWS[name]);
  };
  stage.line.onChange(follow, stage.signal);
  stage.signal.addEventListener("abort", () => lifetime.abort());
  work.hidden = Object.keys(stage.line.snapshot.parts).length === 0;
  showTask(stage, { ...slots, work });
  follow();
}
