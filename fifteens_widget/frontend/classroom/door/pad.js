// The pad on which a pupil taps her pictures. A second tap on one takes it back.

import { element, fill, setAttribute } from "../../ui/dom.js";

// Any sooner, and it is one finger bouncing.
const SECOND_TAP_MS = 400;

/** @param {HTMLElement} pad */
export function workPad(pad) {
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLButtonElement[]} */ ([...pad.querySelectorAll(selector)]);
  const [keys, places] = [find(".fk-keys button"), find(".fk-tapped > span")];
  const [[erase], [go], [field]] = ["#erase", "#go", "[name=pictures]"].map(find);
  const nameOf = (/** @type {Element} */ key) => key.getAttribute("aria-label") ?? "";
  /** @type {HTMLButtonElement[]} */
  let tapped = [];

  const change = (/** @type {typeof tapped} */ now) => {
    tapped = now.slice(0, places.length);
    field.value = tapped.map((key) => key.value).join(" ");
    for (const key of keys) key.setAttribute("aria-pressed", String(tapped.includes(key)));
    places.forEach((place, at) => {
      const key = tapped[at];
      const label = key && { role: "img", "aria-label": nameOf(key) };
      fill(place, key && element("span", label, key.children[0].cloneNode(true)));
      setAttribute(place, "data-next", at === tapped.length);
    });
    setAttribute(erase, "aria-disabled", tapped.length === 0);
    setAttribute(go, "aria-disabled", tapped.length < places.length);
  };

  for (const key of keys) {
    let tappedAt = -SECOND_TAP_MS;
    key.addEventListener("click", ({ timeStamp }) => {
      if (!tapped.includes(key)) {
        tappedAt = timeStamp;
        key.focus(); // Safari would not, and it is the focus that has a picture read aloud.
        change([...tapped, key]);
      } else if (timeStamp - tappedAt > SECOND_TAP_MS) {
        change(tapped.filter((each) => each !== key));
      }
    });
  }
  erase.addEventListener("click", () => change(tapped.slice(0, -1)));
  pad.addEventListener("submit", (event) => {
    if (event.defaultPrevented || tapped.length < places.length) return event.preventDefault();
    tapped = []; // A second tap on the button must not spend a second guess.
  });
  addEventListener("pageshow", ({ persisted }) => persisted && change([]));
  change([]);
}
