// What covers a pupil's page while the teacher has paused the class. Nothing under it is touched.

import { usePageCatalogue } from "../page/words.js";
import { element } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { phrase, useCatalogue } from "../ui/phrases.js";

/** @type {HTMLDialogElement | null} */
let cover = null;

usePageCatalogue();
addEventListener("fifteens-language", (event) => useCatalogue(Object(event).detail));
// A screen hears keys from anywhere on its page, and Escape would close the cover.
addEventListener("keydown", swallow, { capture: true });

/** @param {KeyboardEvent} event */
function swallow(event) {
  if (!cover) return;
  event.stopImmediatePropagation();
  if (event.key === "Escape") event.preventDefault();
}

/** @param {boolean} isPaused */
export function showPause(isPaused) {
  if (isPaused === !!cover?.open) return;
  cover?.close(); // Which gives the focus back.
  cover?.remove();
  cover = null;
  if (!isPaused) return;
  const words = phrase("Look at your teacher");
  const attributes = { class: "fk-pause", role: "alertdialog", "aria-label": words, tabindex: -1 };
  const eyes = element("div", {}, icon("eye"), icon("eye"));
  cover = element("dialog", attributes, eyes, element("h1", {}, words));
  document.body.append(cover);
  cover.showModal();
  window.speechSynthesis?.cancel();
}
