/** @import { App } from "./app.js" */

import { button } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { phrase } from "../ui/phrases.js";

/** @param {App} app */
export function openDealForm(app) {
  const input = element("input", {
    type: "text",
    class: "fu-field",
    dir: "ltr",
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: 40,
    required: true,
    value: app.snapshot.deal,
    "data-first": true,
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    app.dialog.close();
    app.send({ do: "new", deal: input.value });
  };
  app.dialog.open(phrase("Deal by number"), [
    element("p", {}, phrase("The same number gives everyone the same cards.")),
    element(
      "form",
      { class: "ft-form", onsubmit },
      element("label", {}, phrase("Deal number"), input),
      button(phrase("Play"), null, { kind: "primary", attributes: { type: "submit" } }),
    ),
  ]);
  input.select();
}
