// A served notebook: its header, its loading, and the loss of its kernel.

import { Dialog } from "../ui/dialog.js";
import { element } from "../ui/dom.js";
import { header } from "../ui/header.js";
import { addressIn, offerLanguages } from "../ui/language-menu.js";
import { Notices } from "../ui/notices.js";
import { phrase } from "../ui/phrases.js";
import { reloadAction } from "../ui/reloading.js";
import { followSize } from "../ui/size.js";
import {
  drawWidgets,
  dropMessagesToNowhere,
  endKernelWithPage,
  isConnected,
  letWidgetsLoadSlowly,
  loadLabStyles,
  nameThemeAsLabDoes,
  skipMathJax,
} from "./voila.js";
import { usePageCatalogue } from "./words.js";

const LONGEST_LOADING_MS = 30_000;
const LOST_AFTER_MS = 4000;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const top = /** @type {HTMLElement} */ (document.getElementById("page-top"));
const notices = new Notices(top);

function sayLost() {
  const action = reloadAction();
  const text = phrase("This page is not answering. Wait a moment, or reload it.");
  notices.show("silence", text, { tone: "warn", action, canClose: false });
}

function showHeader() {
  const places = JSON.parse(top.dataset.places ?? "[]");
  const title = [element("span", { class: "page-name" }, document.title)];
  const draw = () => {
    top.querySelector(".fu-header")?.remove();
    top.append(header({ places, here: "lessons", title }));
  };
  // A screen changes language where it stands. With none to hear, a reload loses nothing.
  offerLanguages({ root: top, dialog: new Dialog(top) }, (detail) => {
    const asking = new CustomEvent("fifteens-page-language", { detail, cancelable: true });
    if (dispatchEvent(asking)) location.replace(addressIn(detail));
  });
  addEventListener("fifteens-language", draw);
  draw();
  followSize(top, new AbortController().signal);
}

/** Stock widgets and rich outputs can appear at any time. */
function styleAsLabWhenNeeded() {
  /** @type {Promise<unknown> | null} */
  let styled = null;
  const look = () => {
    if (main.querySelector(".jupyter-widgets, [data-rich]")) styled ??= loadLabStyles();
    if (styled) observer.disconnect();
    return styled;
  };
  const observer = new MutationObserver(look);
  observer.observe(main, { childList: true, subtree: true });
  return look();
}

async function load() {
  const patience = setTimeout(sayLost, LONGEST_LOADING_MS);
  main.toggleAttribute("data-crowded", main.querySelectorAll(":scope > :not(script)").length > 1);
  await drawWidgets([...main.querySelectorAll("[data-widget]")]);
  dropMessagesToNowhere();
  await styleAsLabWhenNeeded();
  clearTimeout(patience);
  notices.hide("silence");
  document.getElementById("page-loading")?.remove();
  main.removeAttribute("aria-busy");
}

/** Left to itself, Voilà freezes without a word. The page speaks only if no screen does. */
function watchKernel() {
  // A page with widgets has been in touch already. One without may be yet to connect.
  let lastSeen = main.querySelector("[data-widget]") ? Date.now() : Number.POSITIVE_INFINITY;
  setInterval(() => {
    if (isConnected()) lastSeen = Date.now();
    const screen = main.querySelector(".fifteens[data-whole]");
    if (screen) top.querySelector(".fu-header")?.remove();
    const isSaid = screen || main.querySelector(".fifteens[data-silent]");
    if (Date.now() - lastSeen > LOST_AFTER_MS && !isSaid) sayLost();
    else notices.hide("silence");
  }, 500);
}

usePageCatalogue();
nameThemeAsLabDoes();
skipMathJax();
letWidgetsLoadSlowly();
endKernelWithPage();
if ("reading" in document.body.dataset) showHeader();
load().then(watchKernel);
