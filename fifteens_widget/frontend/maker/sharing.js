/** @import { MakerStage } from "./main.js" */

import { button, linkButton } from "../ui/buttons.js";
import { element, fill } from "../ui/dom.js";
import { copyBox, download, isThisComputer, linkOn } from "../ui/handing-over.js";
import { notice } from "../ui/notices.js";
import { phrase, phraseFor } from "../ui/phrases.js";
import { panel } from "./form.js";

/**
 * The rules in words, the links for the class, and the file.
 * @param {MakerStage} stage
 */
export function sharingPanel(stage) {
  const { line, frame, signal } = stage;
  const [brief, here, there] = [element("ul"), element("div"), element("div")];
  const source = element("pre", { tabindex: 0, translate: "no", dir: "ltr" });
  const site = element("input", {
    class: "fu-field",
    inputmode: "url",
    spellcheck: "false",
    dir: "ltr",
  });
  const save = () => {
    const { file_name: name, toml } = line.snapshot.sharing;
    download(name, toml, "application/toml");
  };
  const waiting = element("p", {}, phrase("The link and the file come back when the game works."));
  const handing = element(
    "div",
    { class: "fm-handing" },
    here,
    frame.isWhole &&
      isThisComputer() &&
      element(
        "p",
        {},
        phrase(
          "That link opens on this computer only. For tablets, give the address of your class or of your static page.",
        ),
      ),
    element(
      "label",
      { class: "fm-field" },
      element("span", {}, phrase("Address of your static page or class")),
      site,
    ),
    there,
    button(phrase("Download the rule file"), save, { icon: "download" }),
    element("details", {}, element("summary", {}, phrase("Show the rule file")), source),
  );
  let [shown, keptSite] = ["", ""];

  function draw() {
    const { sharing, verdict, page } = line.snapshot;
    // Nobody should hand out the last good rules while the form shows others.
    handing.hidden = verdict.kind === "refused";
    waiting.hidden = !handing.hidden;
    if (sharing.site !== keptSite && document.activeElement !== site) site.value = sharing.site;
    keptSite = sharing.site;
    if (shown === sharing.toml + site.value) return;
    shown = sharing.toml + site.value;
    const play = frame.isWhole && page.places.find(({ id }) => id === "play")?.href;
    const own = play ? new URL(play, location.href).href : "";
    fill(here, linkBox(stage, phrase("Link on this server"), own));
    fill(there, linkBox(stage, phrase("Link on that page"), site.value));
    fill(source, sharing.toml);
    fill(brief, ...sharing.brief.map((text) => element("li", {}, text)));
  }
  site.addEventListener("input", () => {
    line.send({ do: "site", site: site.value });
    draw();
  });
  line.onChange(draw, signal);
  draw();
  return element(
    "div",
    { class: "fm-sharing" },
    panel(phrase("The rules, as pupils read them"), brief),
    panel(phrase("Give it to your class"), waiting, handing),
  );
}

/**
 * Nothing unless `page` is the address of a web page.
 * @param {MakerStage} stage
 * @param {string} label
 * @param {string} page with or without its https://
 */
function linkBox(stage, label, page) {
  const link = linkOn(page, stage.line.snapshot.sharing.query);
  if (!link) return null;
  const box = copyBox(label, link, phrase("Copy"));
  const attributes = { target: "_blank", rel: "noopener" };
  const open = linkButton(phraseFor("a link", "Open"), link, { attributes });
  box.querySelector(".fu-actions > :last-child")?.before(open);
  open.before(button(phrase("QR code"), () => openCode(stage, link)));
  return box;
}

/**
 * @param {MakerStage} stage
 * @param {string} address
 */
async function openCode({ line, frame }, address) {
  const src = await line.ask({ do: "qr", address });
  const code = src
    ? element("img", { class: "fm-qr", src, alt: phrase("The link as a QR code") })
    : notice("warn", phrase("This link is too long for a QR code."));
  frame.dialog.open(line.snapshot.title, [code], { width: "medium" });
}
