// The room as it is now, beside the forms that send it somewhere.

/** @import { Stage } from "../../link/screen.js" */
/** @import { Form } from "../forms.js" */
/** @import { Command, LiveView, Snapshot } from "./shapes.d.ts" */

import { linkButton } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { morph } from "../../ui/morph.js";
import { phrase, phraseFor } from "../../ui/phrases.js";
import { commandForms, field, href, labelled, menu, row, submit } from "../forms.js";
import { inOrder } from "../names.js";
import { note, panel } from "../panels.js";
import { pupilsPanel } from "./pupil-cards.js";

/** @typedef {{ page?: string, game?: string }} Choices */

/** @param {Stage<Snapshot, Command>} stage */
export function showLive(stage) {
  const { line, host, signal } = stage;
  /** @type {Choices} */
  const choices = {};
  const draw = () => {
    const view = line.snapshot;
    const panels = [pupilsPanel(inOrder(view.pupils), view.seats), sending(view, choices, form)];
    morph(host, [element("div", { class: "fk-beside" }, ...panels)]);
  };
  const form = commandForms(stage, draw);
  const onChange = (/** @type {Event} */ { target }) => {
    const { name, value } = /** @type {HTMLSelectElement} */ (target);
    Object.assign(choices, { [name]: value });
    draw();
  };
  host.addEventListener("change", onChange, { signal });
  line.onChange(draw, signal);
  draw();
}

/** @type {(view: LiveView, choices: Choices, form: Form) => HTMLElement} */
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
