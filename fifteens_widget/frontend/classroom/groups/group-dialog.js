/** @import { Stage } from "../../link/screen.js" */
/** @import { Command, Snapshot } from "./shapes.d.ts" */

import { button } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { morph } from "../../ui/morph.js";
import { notice } from "../../ui/notices.js";
import { nothingYet } from "../../ui/panels.js";
import { phrase, phraseFor } from "../../ui/phrases.js";
import { field, submit } from "../forms.js";
import { inOrder } from "../names.js";

/**
 * A group's name and pupils. A refusal leaves the dialog open, with all that was ticked.
 * @param {Stage<Snapshot, Command>} stage
 * @param {number | null} id null for a new group
 */
export function askAboutGroup({ line, frame, signal }, id) {
  const { groups, pupils } = line.snapshot;
  const nameOf = (/** @type {number | null} */ group) => groups.find((g) => g.id === group)?.name;
  const name = nameOf(id) ?? phrase("Group {number}", { number: groups.length + 1 });
  const ticks = inOrder(pupils).map(({ id: value, name, group }) =>
    element(
      "label",
      { class: "fk-tick", translate: "no" },
      element("input", { type: "checkbox", name: "pupil", value, checked: !!id && group === id }),
      element("bdi", {}, name),
      !!group && group !== id && element("small", {}, element("bdi", {}, nameOf(group))),
    ),
  );
  const erase = () => {
    const consequence = phrase("Its pupils and their work are kept.");
    const words = { title: phrase("Delete {name}?", { name }), consequence, no: phrase("Cancel") };
    const agree = () => id && line.send({ do: "delete", group: id });
    frame.dialog.confirm({ ...words, yes: phrase("Delete") }, agree);
  };
  const refusal = element("div");
  const form = element(
    "form",
    { class: "fk-form", autocomplete: "off" },
    field("name", phraseFor("of a class or group", "Name"), {
      value: name,
      required: true,
      dir: "auto",
      "data-first": true,
    }),
    ticks.length > 0
      ? element(
          "div",
          { class: "fk-ticks", role: "group", "aria-label": phrase("Pupils") },
          ...ticks,
        )
      : nothingYet(phrase("Nobody has joined yet. Put the join page on the projector.")),
    refusal,
    element(
      "div",
      { class: "fu-actions" },
      submit(phrase("Save"), "primary"),
      !!id && button(phrase("Delete"), erase, { kind: "danger" }),
    ),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (line.pending.length > 0) return;
    const heard = new AbortController();
    signal.addEventListener("abort", () => heard.abort());
    line.onChange(() => {
      if (line.pending.length > 0) return;
      heard.abort();
      const { problem } = line.snapshot;
      morph(refusal, [!!problem && notice("bad", problem)]);
    }, heard.signal);
    const data = new FormData(form);
    const chosen = data.getAll("pupil").map(Number);
    await line.ask({ do: "save", group: id, name: String(data.get("name")), pupils: chosen });
    frame.dialog.close();
  });
  frame.dialog.open(id ? name : phrase("New group"), [form], { width: "wide" });
}
