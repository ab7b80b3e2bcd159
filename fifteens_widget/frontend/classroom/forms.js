// The teacher's forms. One that has `data-do` becomes that command; the others download a file.

/** @import { Stage } from "../link/screen.js" */
/** @import { Child } from "../ui/dom.js" */

import { button, linkButton, onPress } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { notice } from "../ui/notices.js";
import { languageAttributes, phrase, phraseFor } from "../ui/phrases.js";

/** @typedef {{ value: string, label: string }} Option */
/** @typedef {(command: string, ...fields: Child[]) => HTMLElement} Form */

/** @type {string} */
export const USUAL_PAPER = /-(US|CA|MX)$/.test(navigator.language) ? "Letter" : "A4";

/**
 * Send a tab's forms as commands. Returns the maker of a form, which shows what came of it.
 * @param {Stage<any, any>} stage
 * @param {() => void} draw
 * @param {object} [manner]
 * @param {(fields: Record<string, any>) => object} [manner.more] fields that are not plain text
 * @param {(command: any) => { title: string, consequence: string, yes: string } | null} [manner.toConfirm]
 * @returns {Form}
 */
export function commandForms({ line, host, signal, frame }, draw, { more, toConfirm } = {}) {
  /** @type {{ do: string, text?: string }} */
  let last = { do: "" };
  const send = async (/** @type {{ do: string }} */ command) => {
    last = { do: command.do };
    last = { do: command.do, text: await line.ask(command) };
    draw();
  };
  const onSubmit = (/** @type {SubmitEvent} */ event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.dataset.do) return;
    event.preventDefault();
    if (line.pending.length > 0) return;
    const fields = Object.fromEntries(new FormData(form));
    const { name, value } = /** @type {HTMLButtonElement | null} */ (event.submitter) ?? {};
    if (name && value) fields[name] = value;
    const command = { do: form.dataset.do, ...fields, ...more?.(fields) };
    const question = toConfirm?.(command);
    if (question) frame.dialog.confirm({ ...question, no: phrase("Cancel") }, () => send(command));
    else send(command);
  };
  host.addEventListener("submit", onSubmit, { signal });
  return (command, ...fields) => {
    const { problem } = line.snapshot;
    const text = last.do === command && (problem ?? last.text);
    const said = !!text && notice(problem ? "bad" : "good", text);
    const attributes = { class: "fk-form", "data-do": command, autocomplete: "off" };
    return element("form", attributes, ...fields, said);
  };
}

/**
 * The attributes of a button that sends this command, where `onCommands` is listening.
 * @param {object} command
 */
export function sends(command) {
  return { "data-command": JSON.stringify(command) };
}

/** @type {(root: HTMLElement, stage: Stage<any, any>) => void} */
export function onCommands(root, { line, signal }) {
  onPress(root, signal, ({ dataset: { command } }) => command && line.send(JSON.parse(command)));
}

/** @param {string} tab */
export function openTab(tab) {
  dispatchEvent(new CustomEvent("fifteens-tab", { detail: tab }));
}

/** @type {(root: HTMLElement, name: string) => string | undefined} */
export function valueIn(root, name) {
  return root.querySelector(/** @type {"select"} */ (`[name=${name}]`))?.value;
}

/**
 * A game and a deal. `root` holds them, and is to be drawn again when the game is changed.
 * @type {(games: Option[], root: HTMLElement) => Child[]}
 */
export function gameFields(games, root) {
  const isOwn = valueIn(root, "game") === "";
  const deal = { inputmode: "numeric", placeholder: phrase("Any winnable") };
  const apart = { attributes: { target: "_blank" } };
  return [
    row(
      labelled(menu("game", phrase("Game"), [...games, { value: "", label: phrase("Your own…") }])),
      field("deal", phraseFor("noun", "Deal"), deal),
    ),
    isOwn && field("link", phrase("The link from Make a game"), { dir: "ltr" }),
    isOwn && linkButton(phraseFor("place", "Make a game"), href("/make-a-game.ipynb"), apart),
  ];
}

/**
 * @param {string} path
 * @param {Record<string, string>} [query]
 */
export function href(path, query = {}) {
  const { lang } = languageAttributes();
  const all = new URLSearchParams(lang === "en" ? query : { ...query, lang });
  return `${path}?${all}`.replace(/\?$/, "");
}

/**
 * @param {string} name
 * @param {string} label
 * @param {Option[]} options
 * @param {Record<string, unknown>} [attributes]
 * @param {string} [first] the value that is chosen to begin with
 */
export function menu(name, label, options, attributes = {}, first = undefined) {
  const lines = options.map(({ value, label }) =>
    element("option", { value, "data-key": value, selected: value === first }, label),
  );
  const named = { class: "fu-field", name, "aria-label": label, ...attributes };
  return element("select", named, ...lines);
}

export function paperMenu(first = USUAL_PAPER) {
  const papers = [
    { value: "A4", label: "A4" },
    { value: "Letter", label: phraseFor("paper", "Letter") },
  ];
  return menu("paper", phrase("Paper"), papers, {}, first);
}

/** @param {HTMLElement} control */
export function labelled(control) {
  return element("label", {}, control.getAttribute("aria-label"), control);
}

/** @type {(name: string, label: string, attributes: Record<string, unknown>) => HTMLElement} */
export function field(name, label, attributes) {
  const input = element("input", { class: "fu-field", name, ...attributes });
  return element("label", { "data-key": name }, label, input);
}

/**
 * @param {string} label
 * @param {"plain" | "primary" | "danger"} [kind]
 */
export function submit(label, kind = "plain", attributes = {}) {
  return button(label, null, { kind, attributes: { type: "submit", ...attributes } });
}

/** @param {Child[]} controls */
export function row(...controls) {
  return element("div", { class: "fk-row" }, ...controls);
}
