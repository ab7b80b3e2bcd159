// The teacher's forms. One that has `data-do` becomes that command; the others download a file.

/** @import { Child } from "../ui/dom.js" */
/** @import { Tone } from "../ui/notices.js" */
/** @import { Option, PupilCard, TeacherView } from "./shapes.d.ts" */

import { button, linkButton } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { notice } from "../ui/notices.js";
import { languageAttributes, phrase, phraseFor } from "../ui/phrases.js";
import { note, panel, withName } from "./panels.js";

/**
 * What only the view knows. A control with one of these names keeps it up to date.
 * @typedef {object} Choices
 * @property {string} period
 * @property {string} [page]
 * @property {string} [game]
 * @property {boolean} [isUnfolded]
 * @property {{ do: string, tone: Tone, text: string }} [outcome] of the last command
 */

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

/**
 * @param {TeacherView} view
 * @param {PupilCard[]} pupils
 * @param {Choices} choices
 */
export function toolPanels(view, pupils, choices) {
  const { outcome } = choices;
  /** @type {(command: string, ...fields: Child[]) => HTMLElement} */
  const form = (command, ...fields) => {
    const said = outcome?.do === command && notice(outcome.tone, outcome.text);
    return element("form", { "data-do": command, autocomplete: "off" }, ...fields, said);
  };
  return [sending(view, choices, form), printing(view), records(view, pupils, choices, form)];
}

/** @typedef {(command: string, ...fields: Child[]) => HTMLElement} Form */

/** @type {(view: TeacherView, choices: Choices, form: Form) => HTMLElement} */
function sending(view, { page = view.pages[0].value, game }, form) {
  const preview = href(`/${encodeURIComponent(page)}`, { steps: "all" });
  const games = [...view.games, { value: "", label: phrase("Your own…") }];
  const apart = { attributes: { target: "_blank" } };
  return panel(
    "send",
    phrase("Send the class"),
    form(
      "send",
      labelled(menu("page", phrase("Lesson"), view.pages)),
      row(
        submit(phrase("Send everyone"), "primary"),
        linkButton(phrase("Look first"), preview, apart),
      ),
    ),
    form(
      "deal",
      row(
        labelled(menu("game", phrase("Game"), games)),
        field("deal", phraseFor("noun", "Deal"), {
          inputmode: "numeric",
          placeholder: phrase("Any winnable"),
        }),
      ),
      game === "" && field("link", phrase("The link from Make a game"), { dir: "ltr" }),
      game === "" &&
        linkButton(phraseFor("place", "Make a game"), href("/make-a-game.ipynb"), apart),
      submit(phrase("Give everyone this deal"), "primary"),
    ),
    !!view.sent_to && note(phrase("Latecomers also go to “{page}”.", { page: view.sent_to })),
  );
}

/** @param {TeacherView} view */
function printing({ sheets, mats }) {
  const levels = ["1", "2", "3"].map((value) => ({ value, label: value }));
  const papers = [
    { value: "A4", label: "A4" },
    { value: "Letter", label: phraseFor("paper", "Letter") },
  ];
  const instead = (/** @type {string} */ file) => ({ formaction: file, formnovalidate: true });
  const seeds = { type: "number", min: 0, max: 999_999_999, value: 1, required: true };
  return panel(
    "print",
    phraseFor("heading", "Print"),
    element(
      "form",
      { action: "/teacher/worksheet.pdf" },
      element("input", { type: "hidden", name: "lang", value: languageAttributes().lang }),
      labelled(menu("lesson", phrase("Worksheet for"), sheets)),
      row(
        labelled(menu("level", phrase("Level"), levels, {}, "2")),
        field("seed", phrase("Sheet no."), seeds),
        labelled(menu("paper", phrase("Paper"), papers)),
      ),
      submit(phrase("Worksheet with answers"), "primary"),
      labelled(menu("game", phrase("Mat for"), mats)),
      row(
        submit(phrase("Desk mat"), "plain", instead("/teacher/mat.pdf")),
        submit(phrase("Cut-out cards"), "plain", instead("/teacher/cards.pdf")),
      ),
    ),
  );
}

/** @type {(view: TeacherView, pupils: PupilCard[], choices: Choices, form: Form) => HTMLElement} */
function records(view, pupils, { period, isUnfolded }, form) {
  const file = (/** @type {string} */ label, /** @type {string} */ path) =>
    linkButton(label, href(path, { period }), { icon: "download", attributes: { download: true } });
  const names = pupils.map(({ id, name }) => ({ value: String(id), label: name }));
  const everyone = [{ value: "", label: phrase("Choose…") }, ...names];
  const classes = view.classes.map((value) => element("option", { value }));
  return panel(
    "records",
    phrase("Records"),
    row(
      file(phrase("Answers CSV"), "/teacher/answers.csv"),
      file(phrase("Games CSV"), "/teacher/games.csv"),
    ),
    note(
      period === "all"
        ? phrase("They hold all of this class’s work.")
        : phrase("They hold today’s work. Choose All time for the rest."),
    ),
    element(
      "details",
      { open: isUnfolded },
      element("summary", {}, phrase("Classes, code and deleting")),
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
    ),
  );
}

/** @param {HTMLElement} control */
function labelled(control) {
  return element("label", {}, control.getAttribute("aria-label"), control);
}

/** @type {(name: string, label: string, attributes: Record<string, unknown>) => HTMLElement} */
function field(name, label, attributes) {
  const input = element("input", { class: "fu-field", name, ...attributes });
  return element("label", { "data-key": name }, label, input);
}

/**
 * @param {string} label
 * @param {"plain" | "primary" | "danger"} [kind]
 */
function submit(label, kind = "plain", attributes = {}) {
  return button(label, null, { kind, attributes: { type: "submit", ...attributes } });
}

/** @param {Child[]} controls */
function row(...controls) {
  return element("div", { class: "fk-row" }, ...controls);
}
