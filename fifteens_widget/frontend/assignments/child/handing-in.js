/** @import { ListStage } from "./list.js" */
/** @import { Parcel } from "./shapes.d.ts" */

import { button } from "../../ui/buttons.js";
import { element, fill } from "../../ui/dom.js";
import { copyBox, download } from "../../ui/handing-over.js";
import { notice } from "../../ui/notices.js";
import { phrase } from "../../ui/phrases.js";

/** @param {ListStage} stage */
export function askName(stage) {
  const { line, frame } = stage;
  const name = element("input", {
    class: "fu-field",
    value: line.snapshot.name,
    maxlength: line.snapshot.longest_name,
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: "false",
    dir: "auto",
    "data-first": true,
  });
  const problem = element("div");
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!/[\p{L}\p{N}\p{S}]/u.test(name.value)) {
      return fill(problem, notice("warn", phrase("Please type a name.")));
    }
    showParcel(stage, await line.ask({ do: "hand-in", name: name.value }));
  };
  const attributes = { type: "submit" };
  // Translators: a button and a title: give finished work to the teacher.
  frame.dialog.open(phrase("Hand in"), [
    element(
      "form",
      { class: "fa-stack", onsubmit },
      element("label", {}, phrase("Your first name"), name),
      problem,
      button(phrase("Next"), null, { icon: "next", kind: "primary", big: true, attributes }),
    ),
  ]);
}

/**
 * On a shared tablet. Nobody's work is erased.
 * @param {ListStage} stage
 */
export function askWho({ line, frame: { dialog } }) {
  const turn = (/** @type {string | null} */ desk) => () => {
    dialog.close();
    line.send({ do: "turn", desk });
  };
  const { classmates, has_work: hasWork } = line.snapshot;
  const known = classmates.map(({ desk, name }) =>
    button(name, turn(desk), { big: true, attributes: { translate: "no" } }),
  );
  const newcomer = button(phrase("Someone new"), turn(null), { kind: "primary", big: true });
  dialog.open(phrase("Whose turn is it?"), [
    element("div", { class: "fa-stack" }, ...known, hasWork && newcomer),
  ]);
}

/**
 * @param {ListStage} stage
 * @param {Parcel} parcel
 */
function showParcel(stage, { name, whole, pieces }) {
  const { line, frame } = stage;
  const place = line.snapshot.page.places.find(({ id }) => id === "teach");
  const page = place ? new URL(place.href, location.href).href.replace(/[?#].*/, "") : "";
  const link = `${page}#${whole}`;
  const file = `${name} - ${line.snapshot.title}`.replace(/[^\p{L}\p{M}\p{N}-]+/gu, " ").trim();
  const save = () => download(`${file}.txt`, `${link}\n`, "text/plain");
  const box = copyBox(phrase("Link"), link, phrase("Copy"));
  const keep = button(phrase("Save a file"), save, { icon: "download" });
  box.querySelector(".fu-actions > :last-child")?.before(keep);
  const links = pieces.map((piece) => `${page}#${piece}`);
  const contents = element(
    "div",
    { class: "fa-stack" },
    element("p", {}, phrase("Give your teacher the QR code, the link or the file.")),
    links.length > 0 ? codes(stage, links) : tooLong(),
    box,
  );
  frame.dialog.open(phrase("Hand in"), [contents], { width: "medium" });
}

function tooLong() {
  return notice("help", phrase("This link is too long for a QR code."));
}

/**
 * Long work takes several, which the teacher scans in turn.
 * @param {ListStage} stage
 * @param {string[]} links
 */
function codes({ line }, links) {
  const picture = element("div", { class: "fa-code" });
  const place = element("span", { role: "status" });
  let at = 0;
  const show = async (/** @type {number} */ step) => {
    at = (at + step + links.length) % links.length;
    const number = at + 1;
    const src = await line.ask({ do: "qr", link: links[at] });
    fill(picture, src ? element("img", { src, alt: phrase("The link as a QR code") }) : tooLong());
    place.textContent = phrase("QR code {number} of {count}", { number, count: links.length });
  };
  show(0);
  const pager = element(
    "div",
    { class: "fa-pager" },
    button(phrase("Back"), () => show(-1), { icon: "back", kind: "icon" }),
    place,
    button(phrase("Next"), () => show(1), { icon: "next" }),
  );
  return element("div", {}, picture, links.length > 1 && pager);
}
