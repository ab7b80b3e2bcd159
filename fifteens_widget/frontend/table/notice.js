/** @import { Action, AnyApp, Gap } from "./types.d.ts" */

import { button } from "../ui/buttons.js";
import { element, fill, setAttribute } from "../ui/dom.js";

/**
 * The line that says what happened, and the buttons that it offers.
 * @param {AnyApp} app
 */
export function installNotice(app) {
  const status = element("div", { role: "status", class: "ft-status" });
  const picture = element("div", { class: "ft-gap", "aria-hidden": true });
  const actions = element("div", { class: "ft-actions" });
  app.areas.notice.append(status, picture, actions);

  app.onChange(
    () => app.remark ?? app.snapshot.notice,
    ({ event, text, spoken, gap }) => {
      setAttribute(app.areas.notice, "data-event", event);
      fill(status, text, element("span", { class: "fu-spoken" }, ` ${spoken}`));
      fill(picture, ...(gap ? gapBars(gap) : []));
    },
  );
  /** @type {(action: Action, place: number) => HTMLElement} */
  const offer = ({ label, command, is_quiet: isQuiet }, place) => {
    const take = () => app.send(command);
    return button(label, take, { kind: place === 0 && !isQuiet ? "primary" : "plain" });
  };
  app.onChange(
    () => app.snapshot.notice.actions,
    (offers) => {
      fill(actions, ...offers.map(offer));
      setAttribute(app.areas.notice, "data-offers", offers.length > 0);
    },
  );
}

/**
 * The whole, over the parts that are known and the part that is missing.
 * @param {Gap} gap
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
