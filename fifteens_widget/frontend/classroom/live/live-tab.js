// The room as it is now, beside the forms that send it somewhere.

/** @import { Stage } from "../../link/screen.js" */
/** @import { Form } from "../forms.js" */
/** @import { Command, LiveView, Snapshot } from "./shapes.d.ts" */

import { button, linkButton, onPress } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { nameOf } from "../../ui/language-menu.js";
import { morph } from "../../ui/morph.js";
import { note, panel } from "../../ui/panels.js";
import { languages, phrase } from "../../ui/phrases.js";
import {
  commandForms,
  gameFields,
  href,
  labelled,
  menu,
  onCommands,
  openTab,
  row,
  sends,
  submit,
  valueIn,
} from "../forms.js";
import { inOrder } from "../names.js";
import { pupilsPanel } from "./pupil-cards.js";

/** @param {Stage<Snapshot, Command>} stage */
export function showLive(stage) {
  const { line, host, signal } = stage;
  const control = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (host.querySelector(`#screens [name=${name}]`));

  const draw = () => {
    const view = line.snapshot;
    const tools = element("div", { class: "fk-panels" }, sending(view, form, host), screens());
    const pupils = pupilsPanel(inOrder(view.pupils), view.seats);
    morph(host, [element("div", { class: "fk-beside" }, pupils, tools)]);
    if (line.pending.length > 0) return;
    control("lang").value = view.lang;
    control("read_aloud").checked = view.read_aloud;
  };
  const onChange = (/** @type {Event} */ { target }) => {
    if (!(/** @type {Element} */ (target).closest("#screens"))) return draw();
    const [lang, readAloud] = [control("lang").value, control("read_aloud").checked];
    line.send({ do: "set-up", lang, read_aloud: readAloud });
  };

  const form = commandForms(stage, draw);
  onCommands(host, stage);
  onPress(host, signal, async ({ dataset: { attempt } }) => {
    if (attempt && (await line.ask({ do: "show", attempt: Number(attempt) }))) openTab("board");
  });
  host.addEventListener("change", onChange, { signal });
  line.onChange(draw, signal);
  draw();
}

/** @type {(view: LiveView, form: Form, host: HTMLElement) => HTMLElement} */
function sending(view, form, host) {
  const page = valueIn(host, "page") ?? view.pages[0].value;
  const preview = href(`/${encodeURIComponent(page)}`, { steps: "all" });
  const check = (/** @type {string} */ label, /** @type {string} */ value) =>
    submit(label, "plain", { name: "phase", value });
  const takeBack = button(phrase("Take back"), null, { attributes: sends({ do: "take-back" }) });
  return panel(
    "send",
    phrase("Send the class"),
    form(
      "send",
      labelled(menu("page", phrase("Lesson"), view.pages)),
      row(
        submit(phrase("Send everyone"), "primary"),
        linkButton(phrase("Look first"), preview, { attributes: { target: "_blank" } }),
      ),
      // Translators: buttons that send everyone a short quiz, before or after the chosen lesson.
      view.checked.includes(page) &&
        row(check(phrase("Check before"), "before"), check(phrase("Check after"), "after")),
    ),
    form(
      "deal",
      ...gameFields(view.games, host),
      submit(phrase("Give everyone this deal"), "primary"),
    ),
    !!view.sent_to &&
      element(
        "div",
        { class: "fk-sent" },
        note(phrase("Latecomers also go to “{page}”.", { page: view.sent_to })),
        takeBack,
      ),
  );
}

function screens() {
  const named = languages().map((value) => ({ value, label: nameOf(value) }));
  const options = [{ value: "", label: phrase("As on each tablet") }, ...named];
  return panel(
    "screens",
    phrase("Pupils’ screens"),
    element(
      "div",
      { class: "fk-form" },
      labelled(menu("lang", phrase("The class’s language"), options, { translate: "no" })),
      element(
        "label",
        { class: "fu-toggle" },
        element("span", {}, phrase("Read aloud")),
        element("input", { type: "checkbox", role: "switch", name: "read_aloud" }),
      ),
      note(phrase("A pupil’s own choice comes first.")),
    ),
  );
}
