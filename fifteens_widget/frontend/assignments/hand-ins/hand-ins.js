// Taking hand-ins, as links or files, and showing what they hold.

/** @import { Stage } from "../../link/screen.js" */
/** @import { Command, Given, Remark, Snapshot } from "./shapes.d.ts" */

import { button, onPress } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { download } from "../../ui/handing-over.js";
import { morph } from "../../ui/morph.js";
import { notice } from "../../ui/notices.js";
import { note, panel } from "../../ui/panels.js";
import { phrase, plural } from "../../ui/phrases.js";
import { bookPanels } from "./book.js";

/** @typedef {Stage<Snapshot, Command>} HandInsStage */

/** A kernel takes messages of 10 MB at most. */
const MOST_BYTES = 4_000_000;

/** @param {HandInsStage} stage */
export function showHandIns(stage) {
  const { line, host, signal, frame } = stage;
  const remarks = element("div", { class: "fa-remarks" });
  const book = element("div", { class: "fq-report" });
  const root = element("div", { class: "fa-hand-ins" }, intake(stage), remarks, book);
  host.append(root);
  let child = line.snapshot.book?.child;

  function draw() {
    const { snapshot } = line;
    const { problem } = snapshot;
    morph(remarks, [problem !== null && notice("bad", problem), ...snapshot.remarks.map(remark)]);
    morph(book, snapshot.book ? bookPanels(snapshot, snapshot.book) : []);
    const stacks = book.querySelector("select");
    if (stacks && snapshot.book) stacks.value = snapshot.book.id;
    if (child !== snapshot.book?.child && child !== undefined) book.scrollIntoView();
    child = snapshot.book?.child;
  }

  onPress(book, signal, ({ dataset: { pupil, act } }) => {
    const { rows = [], child: open } = line.snapshot.book ?? {};
    if (pupil) line.send({ do: "show", child: rows[Number(pupil)].key });
    if (act === "class") line.send({ do: "show" });
    if (act === "answers" || act === "table") saveCsv(stage, act);
    if (act !== "remove") return;
    const going = rows.filter(({ id }) => open === null || id === open);
    const words = {
      title: plural("Remove {count} hand-in?", "Remove {count} hand-ins?", going.length),
      consequence: going.map(({ name }) => `\u2068${name}\u2069`).join(" · "),
      yes: phrase("Remove"),
      no: phrase("Cancel"),
    };
    const children = going.map(({ key }) => key);
    frame.dialog.confirm(words, () => line.send({ do: "remove", children }));
  });
  book.addEventListener("change", ({ target }) => {
    line.send({ do: "choose", assignment: /** @type {HTMLSelectElement} */ (target).value });
  });
  line.onChange(draw, signal);
  draw();
}

/**
 * @param {HandInsStage["line"]} line
 * @param {string} text
 * @returns {Promise<boolean>} whether all of it could be read
 */
export function takeText(line, text) {
  const given = [{ name: "", text: text.length > line.snapshot.longest_text ? null : text }];
  return line.ask({ do: "take", given });
}

/**
 * Files may be dropped anywhere on the screen, so that a near miss does not leave the page.
 * @param {HandInsStage} stage
 */
function intake({ line, frame: { root }, signal }) {
  const box = element("textarea", { class: "fu-field", rows: 2, dir: "ltr", spellcheck: "false" });
  const chooser = element("input", { type: "file", multiple: true, hidden: true });
  const add = async (/** @type {string} */ text) => {
    if (text.trim() && (await takeText(line, text)) && box.value === text) box.value = "";
  };
  const addFiles = async (/** @type {File[]} */ files) => {
    let room = MOST_BYTES;
    /** @type {(file: File) => Promise<Given>} */
    const read = async (file) => {
      if (file.size > Math.min(room, line.snapshot.longest_text)) {
        return { name: file.name, text: null };
      }
      room -= file.size;
      return { name: file.name, text: await file.text().catch(() => "") }; // It may be a folder.
    };
    if (files.length > 0) line.send({ do: "take", given: await Promise.all(files.map(read)) });
  };
  chooser.addEventListener("change", async () => {
    await addFiles([...(chooser.files ?? [])]);
    chooser.value = "";
  });
  box.addEventListener("input", (event) => {
    if (/** @type {InputEvent} */ (event).inputType === "insertFromPaste") add(box.value);
  });
  const drop = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) addFiles(files);
    else add(event.dataTransfer?.getData("text") ?? "");
  };
  root.addEventListener("dragover", (event) => event.preventDefault(), { signal });
  root.addEventListener("drop", drop, { signal });
  return panel(
    "fa-intake",
    // Translators: a hand-in is the work that one child has sent back, as a link or a file.
    phrase("Add hand-ins"),
    element("label", { class: "fa-field" }, phrase("Paste links here, or drop files"), box),
    element(
      "div",
      { class: "fu-actions" },
      button(phrase("Add"), () => add(box.value), { kind: "primary" }),
      button(phrase("Open files…"), () => chooser.click(), { icon: "upload" }),
      chooser,
      note(phrase("A hand-in can be forged: it does not prove who did the work.")),
    ),
  );
}

/** @param {Remark} remark */
function remark({ tone, about, text }) {
  const shown = notice(tone, text);
  const whose = element("bdi", { class: "fa-about", translate: "no" }, about);
  if (about) shown.querySelector("[role=alert]")?.prepend(whose, " ");
  return shown;
}

/**
 * @param {HandInsStage} stage
 * @param {"answers" | "table"} of
 */
async function saveCsv({ line }, of) {
  download(`hand-ins-${of}.csv`, await line.ask({ do: "csv", of }), "text/csv");
}
