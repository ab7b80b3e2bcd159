// The form that puts an assignment together.

/** @import { Stage } from "../../link/screen.js" */
/** @import { Command, Field, ItemForm, Snapshot } from "./shapes.d.ts" */

import { button, onPress } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { nameOf } from "../../ui/language-menu.js";
import { morph } from "../../ui/morph.js";
import { notice } from "../../ui/notices.js";
import { nothingYet, panel } from "../../ui/panels.js";
import { languages, phrase } from "../../ui/phrases.js";
import { KIND_ICONS } from "../sign.js";

/** @param {Stage<Snapshot, Command>} stage */
export function showEditor({ line, host, signal }) {
  const root = host.appendChild(element("div", { class: "fa-editor" }));

  function draw() {
    if (line.pending.length > 0) return; // Or a field would jump back to what it was.
    morph(root, [itemsPanel(line.snapshot), settingsPanel(line.snapshot)]);
    for (const field of root.querySelectorAll(/** @type {"input"} */ ("[data-value]"))) {
      const { value = "" } = field.dataset;
      if (field.type === "checkbox") field.checked = value === "true";
      else if (field.type !== "text" || field !== document.activeElement) field.value = value;
    }
  }

  /** @param {Event} event */
  function hear({ type, target }) {
    const { dataset, value, checked, type: kind } = /** @type {HTMLInputElement} */ (target);
    const command = JSON.parse(dataset.edits ?? "null");
    // A title or number counts at once, so the link is right whenever it is copied.
    const isLive = kind === "text" && (command?.do === "title" || /^([1-9]\d*)?$/.test(value));
    if (!command || isLive !== (type === "input")) return;
    line.send({ ...command, value, on: checked });
  }

  root.addEventListener("input", hear);
  root.addEventListener("change", hear);
  onPress(root, signal, ({ dataset }) => dataset.edits && line.send(JSON.parse(dataset.edits)));
  line.onChange(draw, signal);
  draw();
}

/** @param {object} command */
function edits(command) {
  return { "data-edits": JSON.stringify(command) };
}

/** @param {Snapshot} form */
function itemsPanel({ title, longest_title: longest, items, kinds, problem, ...form }) {
  const name = { class: "fu-field", maxlength: longest, dir: "auto", "data-value": title };
  const adders = kinds.map(([kind, label]) => {
    const attributes = { ...edits({ do: "add", kind }), "aria-disabled": form.is_full };
    return button(label, null, { icon: KIND_ICONS[kind], attributes });
  });
  const isBlank = items.length === 0 && title === "";
  return panel(
    "fa-items",
    phrase("What to do"),
    element(
      "label",
      { class: "fa-field" },
      phrase("Title"),
      element("input", { ...name, ...edits({ do: "title" }) }),
    ),
    items.length > 0
      ? element("ol", { class: "fa-rows" }, ...items.map(itemRow))
      : nothingYet(phrase("Add a lesson, a skill or a game.")),
    problem !== null && element("div", { id: "fa-problem" }, notice("bad", problem)),
    element(
      "div",
      { class: "fu-actions", role: "group", "aria-label": phrase("Add") },
      element("b", { "aria-hidden": true }, phrase("Add")),
      ...adders,
    ),
    element(
      "div",
      { class: "fu-actions fa-afresh" },
      form.can_undo &&
        button(phrase("Undo"), null, {
          icon: "undo",
          attributes: { ...edits({ do: "undo" }), "data-key": "undo" },
        }),
      !isBlank &&
        button(phrase("New assignment"), null, {
          icon: "restart",
          kind: "quiet",
          attributes: edits({ do: "new" }),
        }),
    ),
  );
}

/**
 * @param {ItemForm} form
 * @param {number} item
 */
function itemRow({ kind, fields, warning }, item) {
  const up = { ...edits({ do: "up", item }), "aria-disabled": item === 0, class: "fa-up" };
  const remove = edits({ do: "remove", item });
  return element(
    "li",
    { "aria-label": phrase("Item {number}", { number: item + 1 }) },
    element("span", { class: "fa-kind" }, icon(KIND_ICONS[kind])),
    element(
      "div",
      { class: "fa-fields" },
      ...fields.map((field) => itemField(field, item)),
      warning !== null && notice("warn", warning),
    ),
    element(
      "div",
      { class: "fa-row-tools" },
      button(phrase("Move up"), null, { icon: "down", kind: "icon", attributes: up }),
      button(phrase("Remove"), null, { icon: "bin", kind: "icon", attributes: remove }),
    ),
  );
}

/**
 * @param {Field} field
 * @param {number} item
 */
function itemField({ name, label, value, options }, item) {
  const attributes = {
    class: "fu-field",
    "aria-label": label,
    "data-value": value,
    ...edits({ do: "change", item, field: name }),
  };
  const control = options
    ? menu(attributes, options)
    : element("input", { ...attributes, dir: "ltr", spellcheck: "false" });
  return element("label", { "data-field": name }, element("span", {}, label), control);
}

/**
 * @param {Record<string, unknown>} attributes
 * @param {string[][]} options
 */
function menu(attributes, options) {
  const choices = options.map(([value, text]) => element("option", { value }, text));
  return element("select", attributes, ...choices);
}

/** @param {Snapshot} form */
function settingsPanel({ switches, lang }) {
  const labels = {
    numerals: phrase("Big numerals"),
    hide_sum: phrase("Hide the pile’s sum"),
    guard: phrase("Ask before the pile gets stuck"),
    read_aloud: phrase("Read aloud"),
  };
  const toggles = Object.entries(labels).map(([name, label]) => {
    const attributes = { type: "checkbox", role: "switch", "data-value": `${switches[name]}` };
    const input = element("input", { ...attributes, ...edits({ do: "switch", name }) });
    return element("label", { class: "fu-toggle" }, element("span", {}, label), input);
  });
  const label = phrase("Language");
  const options = [["", phrase("Each child’s own")], ...languages().map((t) => [t, nameOf(t)])];
  const attributes = { class: "fu-field", "aria-label": label, "data-value": lang };
  return panel(
    "fa-settings",
    phrase("Settings"),
    element("div", { class: "fa-switches" }, ...toggles),
    element(
      "label",
      { class: "fa-field" },
      label,
      menu({ ...attributes, ...edits({ do: "lang" }) }, options),
    ),
  );
}
