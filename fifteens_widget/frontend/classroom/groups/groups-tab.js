// Small groups, beside the assignment that one of them is to be sent.

/** @import { Stage } from "../../link/screen.js" */
/** @import { Command, GroupCard, Member, Snapshot } from "./shapes.d.ts" */

import { showEditor } from "../../assignments/editor/editor.js";
import { showPart } from "../../link/screen.js";
import { button, onPress } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { morph } from "../../ui/morph.js";
import { notice } from "../../ui/notices.js";
import { note, nothingYet, panel } from "../../ui/panels.js";
import { phrase } from "../../ui/phrases.js";
import { commandForms, field, labelled, menu, onCommands, row, sends, submit } from "../forms.js";
import { inOrder } from "../names.js";
import { askAboutGroup } from "./group-dialog.js";

/** @param {Stage<Snapshot, Command>} stage */
export function showGroups(stage) {
  const { line, host, signal } = stage;
  const [list, editor] = [element("div"), element("div")];
  const forms = element("div", { class: "fk-sending" });
  const work = element("div", { class: "fk-work" }, editor, forms);
  host.append(element("div", { class: "fk-halves" }, list, work));

  const draw = () => {
    const view = line.snapshot;
    const groups = view.groups.map(({ id, name }) => ({ value: String(id), label: name }));
    const targets = [{ value: "", label: phrase("Everyone") }, ...groups];
    const link = field("link", phrase("Or paste an assignment’s link"), { dir: "ltr" });
    morph(list, [groupsPanel(view)]);
    const whom = labelled(menu("group", phrase("For"), targets));
    morph(forms, [
      form("paste", row(link, submit(phrase("Use it")))),
      form("send", row(whom, submit(phrase("Send"), "primary"))),
    ]);
    const target = forms.querySelector("select");
    if (target && line.pending.length === 0) target.value = String(view.target ?? "");
  };

  const groupIn = (/** @type {unknown} */ value) => (value ? Number(value) : null);
  const form = commandForms({ ...stage, host: forms }, draw, {
    more: ({ group }) => ({ group: groupIn(group) }),
  });
  forms.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement)
      line.send({ do: "choose", group: groupIn(target.value) });
  });
  onCommands(list, stage);
  onPress(list, signal, ({ dataset }) => {
    if ("edits" in dataset) askAboutGroup(stage, groupIn(dataset.edits));
    if ("opens" in dataset) editor.querySelector("input")?.scrollIntoView({ block: "nearest" });
  });
  line.onChange(draw, signal);
  draw();
  showPart(stage, "editor", editor, showEditor);
}

/** @param {Snapshot} view */
function groupsPanel({ groups, pupils, target, sent_to: sentTo }) {
  const ordered = inOrder(pupils);
  const within = (/** @type {number | null} */ id) => ordered.filter(({ group }) => group === id);
  const cards = groups.map((group) => card(group, within(group.id), group.id === target));
  const takeBack = { attributes: sends({ do: "take-back", group: null }) };
  return panel(
    "groups",
    phrase("Groups"),
    button(phrase("New group"), null, {
      icon: "people",
      attributes: { class: "fk-headcount", "data-edits": "" },
    }),
    !!sentTo &&
      notice(
        "help",
        phrase("Sent everyone to “{page}”.", { page: sentTo }),
        button(phrase("Take back"), null, takeBack),
      ),
    cards.length > 0
      ? element("ul", { class: "fk-groups" }, ...cards)
      : nothingYet(phrase("Make a group to give some pupils work of their own.")),
    cards.length > 0 &&
      within(null).length > 0 &&
      element("div", {}, note(phrase("In no group")), names(within(null))),
  );
}

/** @type {(group: GroupCard, members: Member[], isTarget: boolean) => HTMLElement} */
function card({ id, name, work, is_overruled: isOverruled }, members, isTarget) {
  /** @type {(label: string, command: "open" | "send-again" | "take-back") => HTMLElement} */
  const action = (label, command) => {
    const attributes = { ...sends({ do: command, group: id }), "data-opens": command === "open" };
    return button(label, null, { attributes: { ...attributes, "data-key": command } });
  };
  const edit = { icon: /** @type {const} */ ("pencil"), kind: /** @type {const} */ ("icon") };
  return element(
    "li",
    { "data-key": id, "aria-current": isTarget },
    element(
      "div",
      { class: "fk-pupil-top" },
      element("h3", { translate: "no" }, element("bdi", {}, name)),
      button(phrase("Change {name}", { name }), null, {
        ...edit,
        attributes: { "data-edits": id },
      }),
    ),
    names(members),
    !!work && element("p", { class: "fk-group-work", "data-overruled": isOverruled }, work),
    isOverruled && note(phrase("Everyone has been sent elsewhere since.")),
    row(
      action(phrase("Set work"), "open"),
      !!work && action(phrase("Send again"), "send-again"),
      !!work && action(phrase("Take back"), "take-back"),
    ),
  );
}

/** @param {Member[]} members */
function names(members) {
  const items = members.map(({ id, name }) =>
    element("li", { class: "fk-tag", "data-key": id }, element("bdi", { translate: "no" }, name)),
  );
  return element("ul", { class: "fk-members" }, ...items);
}
