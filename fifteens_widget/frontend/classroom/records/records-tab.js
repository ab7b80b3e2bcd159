// Classes, the class code, deleting, and backups.

/** @import { Stage } from "../../link/screen.js" */
/** @import { Form } from "../forms.js" */
/** @import { ClassRow, Command, Snapshot } from "./shapes.d.ts" */

import { button, onPress } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { morph } from "../../ui/morph.js";
import { note, panel } from "../../ui/panels.js";
import { phrase, phraseFor, plural } from "../../ui/phrases.js";
import { commandForms, field, row, submit } from "../forms.js";
import { backupPanel } from "./backups.js";

/** @param {Stage<Snapshot, Command>} stage */
export function showRecords(stage) {
  const { line, host, signal, frame } = stage;
  const draw = () => {
    const view = line.snapshot;
    const panels = [classes(view, form), openClass(view, form), backups()];
    morph(host, [element("div", { class: "fk-panels" }, ...panels)]);
  };
  const form = commandForms(stage, draw);
  const backups = backupPanel(stage, draw);

  /** @type {(words: { title: string, consequence: string, yes: string }, command: Command) => void} */
  const confirm = (words, command) =>
    frame.dialog.confirm({ ...words, no: phrase("Cancel") }, () => send(command));
  const send = async (/** @type {Command} */ command) => {
    const outcome = await line.ask(command);
    if (!outcome) frame.notices.show("class", line.snapshot.problem ?? "", { tone: "bad" });
  };
  onPress(host, signal, ({ dataset }) => {
    const view = line.snapshot;
    const chosen = view.classes.find(({ id }) => `${id}` === (dataset.open ?? dataset.delete));
    if (!chosen) return;
    const { id, name } = chosen;
    if (dataset.delete) confirm(beforeDeleting(chosen), { do: "delete-class", id });
    else if (view.seated > 0) confirm(beforeOpening(name), { do: "open-class", name });
    else send({ do: "open-class", name });
  });
  line.onChange(draw, signal);
  draw();
}

/** @type {(view: Snapshot, form: Form) => HTMLElement} */
function classes(view, form) {
  const line = (/** @type {ClassRow} */ { id, name, pupils }) =>
    element(
      "li",
      { "data-key": id, "aria-current": id === view.id },
      element(
        "div",
        {},
        element("bdi", { translate: "no" }, name),
        note(plural("{count} pupil", "{count} pupils", pupils)),
      ),
      id === view.id
        ? element("span", { class: "fk-tag" }, phraseFor("class", "Open now"))
        : button(phrase("Open class"), null, { attributes: { "data-open": id } }),
      button(phrase("Delete this class"), null, {
        kind: "icon",
        icon: "bin",
        attributes: { "data-delete": id },
      }),
    );
  const name = field("name", phrase("Another class"), { required: true, dir: "auto" });
  name.dataset.key = `${view.classes.length}`; // So that it is blank again once the class is there.
  return panel(
    "classes",
    phrase("Classes"),
    element("ul", { class: "fk-classes" }, ...view.classes.map(line)),
    form("add-class", row(name, submit(phrase("Add class")))),
  );
}

/** @type {(view: Snapshot, form: Form) => HTMLElement} */
function openClass({ id, name: value }, form) {
  const name = field("name", phraseFor("of a class or group", "Name"), {
    value,
    required: true,
    dir: "auto",
  });
  name.dataset.key = `${id}`;
  return panel(
    "open-class",
    phrase("This class"),
    form("rename-class", row(name, submit(phrase("Save")))),
    form("new-code", submit(phrase("Change the class code"))),
  );
}

/** @param {ClassRow} group */
function beforeDeleting({ name, pupils }) {
  const consequence = plural(
    "Its {count} pupil goes too, with all their work. This cannot be undone.",
    "Its {count} pupils go too, with all their work. This cannot be undone.",
    pupils,
  );
  return { title: phrase("Delete {name}?", { name }), consequence, yes: phrase("Delete") };
}

/** @param {string} name */
function beforeOpening(name) {
  return {
    title: phrase("Open {name}?", { name }),
    consequence: phrase("Pupils who are in now will be asked to join."),
    yes: phrase("Open class"),
  };
}
