// The link, the QR code and the slip for home.

/** @import { TeachStage } from "./main.js" */
/** @import { Slip } from "./shapes.d.ts" */

import { button, linkButton } from "../../ui/buttons.js";
import { element, fill } from "../../ui/dom.js";
import { copyBox, isThisComputer, linkOn } from "../../ui/handing-over.js";
import { notice } from "../../ui/notices.js";
import { dotted, note, nothingYet, panel } from "../../ui/panels.js";
import { phrase, phraseFor } from "../../ui/phrases.js";

const SLIPS_ON_A_PAGE = 4;

/** @param {TeachStage} stage */
export function sendingPanel(stage) {
  const { line, frame, signal } = stage;
  const [box, preview] = [element("div"), element("div", { class: "fa-stack" })];
  const own = frame.isWhole ? new URL(line.snapshot.list_page, location.href).href : "";
  const site = element("input", { class: "fu-field", inputmode: "url", dir: "ltr" });
  site.spellcheck = false;
  const elsewhere = element(
    "div",
    { class: "fa-stack" },
    element("label", {}, phrase("Address of your static page or class"), site),
    own !== "" &&
      note(
        phrase(
          "That link opens on this computer only. For tablets, give the address of your class or of your static page.",
        ),
      ),
  );
  const needsSite = !own || isThisComputer();
  /** @type {(string | null | undefined)[]} */
  let [shown, asked] = [];

  async function draw() {
    const { query, site: kept, half } = line.snapshot;
    if (document.activeElement !== site) site.value = kept;
    const link = query && ((needsSite && linkOn(kept, query)) || linkOn(own, query));
    if (link !== shown) {
      shown = link;
      fill(box, link ? linkBox(link) : nothingYet(phrase("The link appears here.")));
      if (!link) fill(preview);
    }
    // A QR code is slow to make, so it waits for a gap in the typing.
    const isBusy = line.pending.length > 0 || line.part("editor").pending.length > 0;
    if (link === asked || isBusy || half !== "editor") return;
    asked = link;
    if (!link) return;
    /** @type {Slip} */
    const slip = await line.ask({ do: "slip", link, tag: line.snapshot.lang });
    if (link === shown) fill(preview, slipOf(slip, link), tools(stage, slip, link));
  }
  site.addEventListener("input", () => line.send({ do: "site", site: site.value }));
  line.onChange(draw, signal);
  draw();
  return panel("fa-sending", phrase("Give it to your class"), box, preview, needsSite && elsewhere);
}

/** @param {string} link */
function linkBox(link) {
  const box = copyBox(phrase("Link"), link, phrase("Copy"));
  const attributes = { target: "_blank", rel: "noopener" };
  const open = linkButton(phraseFor("a link", "Open"), link, { attributes });
  box.querySelector(".fu-actions > :last-child")?.before(open);
  return box;
}

/** @param {Slip} slip */
function codeOf({ qr_code: src }) {
  return src
    ? element("img", { src, alt: phrase("The link as a QR code") })
    : notice("warn", phrase("This link is too long for a QR code."));
}

/**
 * @param {Slip} slip
 * @param {string} link
 */
function slipOf(slip, link) {
  const items = slip.items.map(([title, ...details]) =>
    element("li", {}, element("b", {}, title), " · ", dotted(...details)),
  );
  return element(
    "div",
    { class: "fa-slip", lang: slip.lang, dir: slip.direction },
    element(
      "div",
      {},
      element("h3", {}, element("bdi", { translate: "no" }, slip.title)),
      element("ul", {}, ...items),
    ),
    codeOf(slip),
    element("p", {}, slip.how),
    element("code", { dir: "ltr" }, link),
  );
}

/**
 * @param {TeachStage} stage
 * @param {Slip} slip
 * @param {string} link
 */
function tools({ frame, signal }, slip, link) {
  const enlarge = () => {
    const code = element("div", { class: "fa-code" }, codeOf(slip));
    frame.dialog.open(slip.title, [code], { width: "medium" });
  };
  const print = async () => {
    document.querySelector(".fa-slips")?.remove();
    const slips = Array.from({ length: SLIPS_ON_A_PAGE }, () => slipOf(slip, link));
    const sheet = document.body.appendChild(element("div", { class: "fa-slips" }, ...slips));
    // Safari prints after `print` has returned, so the sheet stays until the next tap.
    const tidy = () => {
      sheet.remove();
      document.documentElement.classList.remove("fa-printing");
    };
    document.documentElement.classList.add("fa-printing");
    await Promise.all([...sheet.querySelectorAll("img")].map((image) => image.decode()));
    addEventListener("pointerdown", tidy, { once: true, signal });
    signal.addEventListener("abort", tidy);
    window.print();
  };
  return element(
    "div",
    { class: "fu-actions" },
    // Translators: slips of paper to take home, not mistakes.
    button(phrase("Print slips"), print, { icon: "print" }),
    button(phrase("QR code"), enlarge, { icon: "eye" }),
  );
}
