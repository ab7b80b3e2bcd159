// The pages of joining, which the server draws. This keeps them current, and works their controls.

/** @import { IconName } from "../../ui/icons.js" */

import { usePageCatalogue } from "../../page/words.js";
import { element } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { morph } from "../../ui/morph.js";
import { Notices } from "../../ui/notices.js";
import { phrase } from "../../ui/phrases.js";
import { repeat, request } from "../requests.js";
import { forget } from "../satchel/forget.js";
import { workPad } from "./pad.js";
import { cardIn } from "./photo.js";

const REFRESH_MS = 1500;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const { here = "", start = "", xsrf = "", deleted = "", news = "" } = main.dataset;
const notices = new Notices(document.body);
/** Signing in changes the news, and must not be overtaken by it. */
let isLeaving = false;

function keepCurrent() {
  let shown = JSON.parse(news);
  let isAnswering = true;
  addEventListener("pageshow", () => {
    isLeaving = false;
  });
  const leave = (/** @type {Event} */ event) => {
    if (!isAnswering)
      event.preventDefault(); // It would end on the browser's own error page.
    else isLeaving = !event.defaultPrevented;
  };
  main.addEventListener("submit", (event) => isAnswering || event.preventDefault(), true);
  main.addEventListener("submit", leave);
  main.addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("a")) leave(event);
  });
  repeat(REFRESH_MS, async () => {
    const now = (await request("/join/news"))?.data;
    if (isLeaving) return;
    isAnswering = Boolean(now);
    if (!now) {
      const text = phrase("This page is not answering. Wait a moment, or reload it.");
      return notices.show("silence", text, { tone: "warn", canClose: false });
    }
    notices.hide("silence");
    if (now.door !== shown.door) return location.replace(start);
    const isLockedOut = main.querySelector(".fk-pad #scan");
    if (now.locks !== shown.locks && isLockedOut) return location.replace(here);
    if (now.names !== shown.names && here === start) await showNames();
    shown = now;
  });
}

/** In place, since someone may be typing. */
async function showNames() {
  const page = new DOMParser().parseFromString(await (await fetch(start)).text(), "text/html");
  const [names, fresh] = [document, page].map((each) => each.getElementById("names"));
  if (names) morph(names, [...(fresh?.children ?? [])]);
}

/** @param {HTMLElement} scan */
function scanCards(scan) {
  const camera = element("input", { type: "file", accept: "image/*", capture: "environment" });
  camera.hidden = true;
  scan.after(camera);
  scan.addEventListener("click", () => camera.click());
  camera.addEventListener("change", async () => {
    const [photo] = camera.files ?? [];
    const card = photo && (await cardIn(photo, xsrf));
    camera.value = "";
    if (!card) {
      return notices.show("photo", phrase("Hold one card close to the camera, and try again."));
    }
    const address = new URL(start, location.href);
    address.searchParams.set("card", card);
    isLeaving = true;
    location.assign(address);
  });
}

usePageCatalogue();
// A reload must not send a guess again, nor the address keep a card's secret.
history.replaceState(history.state, "", here);
forget(deleted.split(" "));
for (const each of main.querySelectorAll("[data-icon]")) {
  each.prepend(icon(/** @type {IconName} */ (each.getAttribute("data-icon"))));
}
const [pad, scan] = ["pad", "scan"].map((id) => document.getElementById(id));
if (pad) workPad(pad);
if (scan) scanCards(scan);
keepCurrent();
