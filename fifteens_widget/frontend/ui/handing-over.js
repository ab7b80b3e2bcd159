// Giving text to the person: on the clipboard, through the device's own sheet, or as a file.

import { button } from "./buttons.js";
import { element } from "./dom.js";
import { phrase } from "./phrases.js";

/**
 * @param {string} label
 * @param {string} text
 * @param {string} action
 */
export function copyBox(label, text, action) {
  const rows = text.includes("\n") ? 6 : 2;
  const attributes = { class: "fu-field", readonly: true, rows, spellcheck: "false", dir: "auto" };
  const box = element("textarea", attributes, text);
  const outcome = element("span", { "aria-live": "polite" });
  const copy = async () => {
    const isCopied = await copyFrom(box);
    outcome.textContent = isCopied ? phrase("Copied.") : phrase("Selected. Copy it from the box.");
  };
  // Cancelling the device's own sheet rejects, and needs no answer.
  const send = () => navigator.share({ text }).catch(() => {});
  return element(
    "div",
    { class: "fu-copy" },
    element("label", {}, label, box),
    element(
      "div",
      { class: "fu-actions" },
      button(action, copy, { icon: "copy", kind: "primary" }),
      "share" in navigator && button(phrase("Send"), send, { icon: "share" }),
      outcome,
    ),
  );
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 * @param {string} type
 */
export function download(name, contents, type) {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // Safari reads it after asking the person.
}

/**
 * A classroom's plain http address has no Clipboard API, but the older command works there.
 * @param {HTMLTextAreaElement} box
 */
async function copyFrom(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    box.focus();
    box.setSelectionRange(0, box.value.length);
    return document.execCommand("copy");
  }
}

/** Whether a link to this page would be of no use on another device. */
export function isThisComputer() {
  return /^(localhost|127\.|\[::1)/.test(location.hostname);
}

/**
 * Null unless `page` is the address of a web page.
 * @param {string} page with or without its https://
 * @param {string} query
 */
export function linkOn(page, query) {
  const text = page.trim();
  const scheme = /^(localhost|[\d.]+)(:|\/|$)/.test(text) ? "http" : "https";
  try {
    const url = new URL(/^https?:\/\//i.test(text) ? text : `${scheme}://${text}`);
    return Object.assign(url, { search: query, hash: "" }).href;
  } catch {
    return null;
  }
}
