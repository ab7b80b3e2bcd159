// The fields of a game. Python says which are on show, what they mean and whether they will do.

/** @import { Line } from "../link/types.d.ts" */
/** @import { Look } from "../ui/buttons.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Command, Control, Group, Snapshot } from "./shapes.d.ts" */

import { button } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { phrase } from "../ui/phrases.js";

/** @typedef {Line<Snapshot, Command>} MakerLine */

const TYPING_PAUSE_MS = 350;
const LONGEST_TEXT = 60;

/** @type {WeakSet<Element>} Holding keystrokes that Python has not been sent. */
const beingTyped = new WeakSet();

/**
 * A button that carries its command, since morphing keeps no listeners.
 * @param {string} label
 * @param {Command} command
 * @param {Look} [look]
 */
export function commandButton(label, command, look = {}) {
  const attributes = { ...look.attributes, "data-to-maker": JSON.stringify(command) };
  return button(label, null, { ...look, attributes });
}

/**
 * @param {string} heading
 * @param {Child[]} children
 */
export function panel(heading, ...children) {
  return element(
    "section",
    { class: "fu-panel fm-panel" },
    element("h2", {}, heading),
    ...children,
  );
}

/**
 * @param {MakerLine} line
 * @param {HTMLElement} shown the form as it stands, whose folds stay as they are
 */
export function formPanels(line, shown) {
  const { form, can_add_way: canAdd } = line.snapshot;

  /** @type {(group: Group, key: string, way?: number) => Child[]} */
  const fields = ({ usual, more, more_label: label }, key, way) => {
    const row = (/** @type {Control[]} */ controls) =>
      element("div", { class: "fm-row" }, ...controls.map((each) => field(line, each, way)));
    const open = shown.querySelector(`details[data-key="${key}"][open]`) !== null;
    const summary = element("summary", {}, label);
    return [
      row(usual),
      more.length > 0 && element("details", { "data-key": key, open }, summary, row(more)),
    ];
  };

  const ways = form.ways.map((group, way) => {
    const name = phrase("Set {number}", { number: way + 1 });
    const remove = phrase("Remove set {number}", { number: way + 1 });
    return element(
      "div",
      { class: "fm-way", role: "group", "aria-label": name, "data-scene": form.ways.length },
      form.ways.length > 1 &&
        element(
          "div",
          { class: "fm-way-title", "data-key": "title" },
          element("h3", {}, name),
          commandButton(remove, { do: "remove-way", way }, { icon: "bin", kind: "icon" }),
        ),
      ...fields(group, `way-${way}`, way),
    );
  });
  const add = canAdd && commandButton(phrase("Add another kind of set"), { do: "add-way" });
  return [
    panel(phrase("What leaves"), ...ways, add),
    panel(phrase("The deck"), ...fields(form.deck, "deck")),
    panel(phrase("The board"), ...fields(form.board, "board")),
    panel(phrase("Its name"), ...fields(form.name, "name")),
  ];
}

/**
 * Once a field has been touched, its attributes no longer decide what it shows.
 * @param {HTMLElement} root
 */
export function showValues(root) {
  for (const input of root.querySelectorAll(/** @type {"input"} */ ("[data-value]"))) {
    const { value = "" } = input.dataset;
    if (input.type === "checkbox") input.checked = value === "true";
    else if (input.value !== value && !beingTyped.has(input)) input.value = value;
  }
}

/**
 * Send each edit: a choice at once, and typing at a pause or on leaving the field.
 * @param {HTMLElement} root
 * @param {MakerLine} line
 * @param {AbortSignal} signal
 */
export function hearFields(root, line, signal) {
  let pause = 0;
  const send = (/** @type {HTMLInputElement} */ input) => {
    clearTimeout(pause);
    const value = input.type === "checkbox" ? input.checked : input.value;
    const way = input.dataset.way ? Number(input.dataset.way) : null;
    if (line.send({ do: "set", name: input.name, value, way })) beingTyped.delete(input);
  };
  const hear = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.type !== "text") return event.type === "input" && send(input);
    if (event.type !== "input") return beingTyped.has(input) && send(input);
    beingTyped.add(input);
    clearTimeout(pause);
    pause = setTimeout(() => send(input), TYPING_PAUSE_MS);
  };
  for (const type of ["input", "change", "focusout"]) root.addEventListener(type, hear, { signal });
  // Safari leaves the focus in a field when a button is tapped.
  const flush = () =>
    [...root.querySelectorAll("input")].filter((each) => beingTyped.has(each)).forEach(send);
  document.addEventListener("pointerdown", flush, { signal });
}

/**
 * @param {MakerLine} line
 * @param {Control} control
 * @param {number} [way]
 */
function field(line, control, way) {
  const { kind, name, label, choices = [] } = control;
  // What is on its way to Python shows already, so that quick taps build on each other.
  const sent = line.pending.flatMap((each) =>
    each.do === "set" && each.name === name && (each.way ?? undefined) === way ? [each.value] : [],
  );
  const value = sent.at(-1) ?? control.value;
  const outer = { class: "fm-field", "data-kind": kind, "data-key": name };
  const inner = { name, "data-way": way, "data-value": String(value), "aria-label": label };
  const words = element("span", { "aria-hidden": true }, label);
  if (Array.isArray(value)) {
    const cards = rankCards(control, value, way);
    return element("div", { ...outer, role: "group", "aria-label": label }, words, cards);
  }
  if (kind === "tick") {
    const input = element("input", { ...inner, type: "checkbox", role: "switch" });
    return element("label", { ...outer, class: "fm-field fu-toggle" }, words, input);
  }
  if (kind === "choice") {
    const options = choices.map(([value, text]) => element("option", { value }, text));
    return element(
      "label",
      outer,
      words,
      element("select", { ...inner, class: "fu-field" }, ...options),
    );
  }
  const typed = { ...inner, class: "fu-field", maxlength: LONGEST_TEXT, autocomplete: "off" };
  if (kind === "text") {
    return element(
      "label",
      outer,
      words,
      element("input", { ...typed, dir: "auto", placeholder: control.placeholder }),
    );
  }
  /** @type {(sign: string, by: number, says: string) => HTMLElement} */
  const step = (sign, by, says) =>
    commandButton(sign, { do: "step", name, by, way }, { attributes: { "aria-label": says } });
  const stepper = element(
    "div",
    { class: "fm-stepper" },
    step("−", -1, phrase("Less: {field}", { field: label })),
    element("input", { ...typed, inputmode: "numeric" }),
    step("+", 1, phrase("More: {field}", { field: label })),
  );
  return element("div", outer, words, stepper);
}

/**
 * A row of little cards, each in or out.
 * @param {Control} control
 * @param {number[]} chosen
 * @param {number} [way]
 */
function rankCards({ name, choices = [], faces = [] }, chosen, way) {
  const cards = choices.map(([number, words], at) => {
    const rank = Number(number);
    const isIn = chosen.includes(rank);
    const value = isIn ? chosen.filter((other) => other !== rank) : [...chosen, rank];
    const label = words !== faces[at] && `${faces[at]}, ${words}`;
    const attributes = {
      "aria-pressed": String(isIn),
      "aria-label": label || null,
      "data-key": rank,
    };
    return commandButton(faces[at], { do: "set", name, value, way }, { attributes });
  });
  return element("div", { class: "fm-ranks fu-felt", dir: "ltr" }, ...cards);
}
