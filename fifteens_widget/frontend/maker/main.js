/** @import { Command, Model } from "./types.d.ts" */

import { keepKeys } from "../ui/keys.js";
import { followTheme } from "../ui/theme.js";
import { Form } from "./form.js";
import { sharingPart } from "./sharing.js";
import { startsPart } from "./starts.js";
import { verdictPart } from "./verdict.js";

/** @param {{ model: Model, el: HTMLElement }} view */
function render({ model, el }) {
  const lifetime = new AbortController();
  /** @type {Command[]} */
  let waiting = [];
  let isAsking = false;

  // One command at a time, with measuring in the gaps, so an edit never queues behind it.
  function askNext() {
    const { is_working: isWorking, problem } = model.get("report");
    const command = waiting.shift() ?? (isWorking && !problem ? { name: "measure" } : null);
    isAsking = command !== null;
    if (command) model.send(command);
  }

  /** @param {Command} command */
  function send(command) {
    waiting = [...waiting.filter(({ name }) => name !== command.name), command];
    if (!isAsking) askNext();
  }

  const parts = [
    startsPart(model.get("report"), send),
    new Form(model.get("report"), (fields) => send({ name: "change", fields })),
    verdictPart(send),
    sharingPart(model, send, lifetime.signal),
  ];
  function answered() {
    for (const part of parts) part.show(model.get("report"));
    askNext();
  }

  el.classList.add("fm-root");
  keepKeys(el);
  el.append(...parts.map((part) => part.root));
  followTheme(el, lifetime.signal);
  model.on("change:report", answered);
  answered();
  return () => {
    model.off("change:report", answered);
    lifetime.abort();
    el.replaceChildren();
  };
}

export default { render };
