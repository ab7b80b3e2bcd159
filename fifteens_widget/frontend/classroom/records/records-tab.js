// Classes, the class code, and deleting.

/** @import { Stage } from "../../link/screen.js" */
/** @import { Form } from "../forms.js" */
/** @import { Command, Snapshot } from "./shapes.d.ts" */

import { element } from "../../ui/dom.js";
import { morph } from "../../ui/morph.js";
import { phrase } from "../../ui/phrases.js";
import { commandForms, field, labelled, menu, submit } from "../forms.js";
import { note, panel, withName } from "../panels.js";

/** @param {Stage<Snapshot, Command>} stage */
export function showRecords(stage) {
  const { line, host, signal } = stage;
  const draw = () =>
    morph(host, [element("div", { class: "fk-panels" }, records(line.snapshot, form))]);
  const form = commandForms(stage, draw, {
    more: ({ pupil }) => ({ id: line.snapshot.id, pupil: Number(pupil ?? 0) }),
    toConfirm: (command) => toConfirm(command, line.snapshot),
  });
  line.onChange(draw, signal);
  draw();
}

/** @type {(view: Snapshot, form: Form) => HTMLElement} */
function records(view, form) {
  const everyone = [{ value: "", label: phrase("Choose…") }, ...view.pupils];
  const classes = view.classes.map((value) => element("option", { value }));
  return panel(
    "records",
    phrase("Classes, code and deleting"),
    form(
      "open-class",
      field("name", phrase("Open or start another class"), { list: "classes", required: true }),
      element("datalist", { id: "classes" }, ...classes),
      submit(phrase("Open class")),
    ),
    form("new-code", submit(phrase("Change the class code"))),
    form(
      "delete-pupil",
      labelled(menu("pupil", phrase("Pupil"), everyone, { required: true, translate: "no" })),
      submit(phrase("Delete pupil"), "danger"),
    ),
    form("delete-class", submit(phrase("Delete this class"), "danger")),
    note(...withName(phrase("Kept on this computer only, in {name}"), view.records_path)),
  );
}

/**
 * @param {Command} command
 * @param {Snapshot} view
 */
function toConfirm(command, view) {
  const folded = (/** @type {string} */ name) => name.trim().normalize().toLowerCase();
  if (command.do === "delete-pupil") {
    const name = view.pupils.find(({ value }) => Number(value) === command.pupil)?.label ?? "";
    const consequence = phrase("All their records will be deleted too. This cannot be undone.");
    return { title: phrase("Delete {name}?", { name }), consequence, yes: phrase("Delete") };
  }
  if (command.do === "delete-class") {
    return {
      title: phrase("Delete {name}?", { name: view.name }),
      consequence: phrase("Its pupils and all their records go with it. This cannot be undone."),
      yes: phrase("Delete"),
    };
  }
  if (command.do === "open-class" && !view.classes.map(folded).includes(folded(command.name))) {
    return {
      title: phrase("Start a new class called {name}?", { name: command.name }),
      consequence: phrase("No class has that name. Pupils who are in now will be asked to join."),
      yes: phrase("Start the class"),
    };
  }
  return null;
}
