/** @import { App } from "./app.js" */
/** @import { Command, Said } from "./types.d.ts" */

import { button } from "../ui/buttons.js";
import { element, fill, setAttribute } from "../ui/dom.js";

/**
 * The line that says what happened, and the buttons that it offers.
 * @param {App} app
 */
export function installNotice(app) {
  const status = element("div", { role: "status", class: "ft-status" });
  const picture = element("div", { class: "ft-gap", "aria-hidden": true });
  const actions = element("div", { class: "ft-actions" });
  app.areas.notice.append(status, picture, actions);
  let [said, offered] = ["", ""];

  app.onRender(() => {
    const notice = app.remark ?? app.snapshot.notice;
    setAttribute(app.areas.notice, "data-event", notice.event);
    if (said !== notice.text + notice.spoken) {
      said = notice.text + notice.spoken;
      fill(status, notice.text, element("span", { class: "fu-spoken" }, ` ${notice.spoken}`));
      fill(picture, ...(notice.gap ? gapBars(notice.gap) : []));
    }
    const offers = app.snapshot.notice.actions;
    if (offered === JSON.stringify(offers)) return;
    offered = JSON.stringify(offers);
    if (actions.contains(document.activeElement)) app.root.focus({ preventScroll: true });
    const buttons = offers.map(({ label, command }, index) =>
      button(
        label,
        () => app.send(/** @type {Command} */ (command)),
        index === 0 ? { kind: "primary" } : {},
      ),
    );
    fill(actions, ...buttons);
    setAttribute(app.areas.notice, "data-offers", offers.length > 0);
  });
}

/**
 * The whole, over the parts that are known and the part that is missing.
 * @param {NonNullable<Said["gap"]>} gap
 */
function gapBars({ whole, known }) {
  const part = (/** @type {number} */ size, text = String(size), kind = "") =>
    element("span", { class: kind, style: `flex-grow:${size}` }, text);
  const missing = known.reduce((left, size) => left - size, whole);
  return [
    element("div", {}, part(whole, String(whole), "ft-whole")),
    element("div", {}, ...known.map((size) => part(size)), part(missing, "?", "ft-missing")),
  ];
}
