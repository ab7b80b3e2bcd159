/** @import { App } from "./app.js" */

import { element } from "../ui/dom.js";

/** @param {App} app */
export function openDealForm(app) {
  const input = element("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: 40,
    required: true,
    value: app.snapshot.deal,
    "data-first": true,
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    app.sheets.close();
    app.send({ do: "new", deal: input.value });
  };
  app.sheets.open("Deal by number", [
    element("p", {}, "The same number gives everyone the same cards."),
    element(
      "form",
      { class: "ft-form", onsubmit },
      element("label", {}, "Deal number", input),
      element("button", { class: "ft-button ft-primary" }, "Play"),
    ),
  ]);
  input.select();
}
