// Adding a class list: pasted or as a file, and looked over first.

/** @import { Stage } from "../../link/screen.js" */
/** @import { Command, Listed, Preview, Snapshot } from "./shapes.d.ts" */

import { button, onPress } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { notice } from "../../ui/notices.js";
import { note, panel } from "../../ui/panels.js";
import { phrase } from "../../ui/phrases.js";
import { labelled, row, submit } from "../forms.js";
import { upload } from "../polling.js";

// One byte more than Python takes, so that it refuses a huge file without waiting for it all.
const LONGEST_UPLOAD = 2_000_001;
const LONGEST_NAME = 24;

/**
 * Returns the maker of the panel.
 * @param {Stage<Snapshot, Command>} stage
 * @param {(outcome: string) => void} say
 */
export function classListPanel({ line, host, signal, frame }, say) {
  let pasted = "";
  const read = (/** @type {Blob} */ list) =>
    upload("list", new File([list.slice(0, LONGEST_UPLOAD)], "list"));
  const picker = element("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx,.xls" });
  picker.hidden = true;
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await read(picker.files[0]);
    picker.value = "";
  });
  frame.root.append(picker);
  signal.addEventListener("abort", () => picker.remove());

  const onSubmit = async (/** @type {SubmitEvent} */ event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.closest("#class-list")) return;
    event.preventDefault();
    const fields = new FormData(form);
    if (!line.snapshot.preview) {
      pasted = String(fields.get("list"));
      return read(new Blob([pasted]));
    }
    const names = fields.getAll("chosen").map((place) => String(fields.get(`name-${place}`)));
    const outcome = await line.ask({ do: "add", names });
    if (!outcome) return;
    pasted = "";
    say(outcome);
  };
  const onDrop = (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") read(event.dataTransfer.files[0]);
  };
  host.addEventListener("submit", onSubmit, { signal });
  host.addEventListener("dragover", onDrop, { signal });
  host.addEventListener("drop", onDrop, { signal });
  onPress(host, signal, ({ dataset: { list } }) => {
    if (list === "file") picker.click();
    if (list === "swap" || list === "cancel") line.send({ do: list });
  });

  return () => {
    const { preview, problem, key } = line.snapshot;
    const refusal = !!problem && !frame.dialog.isOpen && notice("bad", problem);
    const form = { class: "fk-form", "data-key": preview ? key : "paste", autocomplete: "off" };
    const contents = preview ? looking(preview) : pasting(pasted);
    return panel("class-list", phrase("Add pupils"), element("form", form, ...contents, refusal));
  };
}

/** @param {string} pasted */
function pasting(pasted) {
  const box = { class: "fu-field", name: "list", rows: 6, required: true, dir: "auto" };
  return [
    labelled(element("textarea", { ...box, "aria-label": phrase("Paste a class list") }, pasted)),
    row(
      submit(phrase("Show the names"), "primary"),
      button(phrase("CSV or Excel file"), null, {
        icon: "upload",
        attributes: { "data-list": "file" },
      }),
    ),
    note(phrase("Only first names are kept, with enough of a surname to tell namesakes apart.")),
  ];
}

/** @param {Preview} preview */
function looking({ people, skipped, is_swapped: isSwapped }) {
  const swap = { "data-list": "swap", "aria-pressed": isSwapped };
  const rows = skipped.join(" · ");
  return [
    element("ul", { class: "fk-listed" }, ...people.map(listed)),
    !!rows && notice("warn", phrase("These rows were left out: {rows}", { rows })),
    button(phrase("Swap first names and surnames"), null, { attributes: swap }),
    row(
      submit(phrase("Add these pupils"), "primary"),
      button(phrase("Cancel"), null, { attributes: { "data-list": "cancel" } }),
    ),
  ];
}

/** @type {(person: Listed, place: number) => HTMLElement} */
function listed({ name, known_as: known }, place) {
  const tick = { type: "checkbox", name: "chosen", value: place, checked: !known };
  const box = { class: "fu-field", name: `name-${place}`, value: name, maxlength: LONGEST_NAME };
  return element(
    "li",
    {},
    element("input", { ...tick, "aria-label": name, translate: "no" }),
    element("input", { ...box, "aria-label": phrase("Name"), dir: "auto" }),
    !!known && note(phrase("Already in the class as {name}", { name: known })),
  );
}
