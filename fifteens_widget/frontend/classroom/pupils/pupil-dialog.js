// All that a teacher can do about one pupil.

/** @import { Stage } from "../../link/screen.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Option } from "../forms.js" */
/** @import { Command, Member, Snapshot } from "./shapes.d.ts" */

import { button, linkButton } from "../../ui/buttons.js";
import { element, fill } from "../../ui/dom.js";
import { nameOf } from "../../ui/language-menu.js";
import { picture } from "../../ui/morph.js";
import { notice } from "../../ui/notices.js";
import { languages, phrase } from "../../ui/phrases.js";
import { field, href, labelled, menu, row, submit, USUAL_PAPER } from "../forms.js";
import { areNamesHidden, inOrder } from "../names.js";

/** @type {(pupil: Member, view: Snapshot) => HTMLElement} */
export function passwordOf({ pictures }, view) {
  const tiles = pictures.map((id) => {
    const { name, svg } = view.pictures[id];
    return element("span", { role: "img", "aria-label": name, title: name }, picture(svg));
  });
  return element("span", { class: "fk-password" }, ...tiles);
}

/**
 * @param {Stage<Snapshot, Command>} stage
 * @param {number} pupil her id
 * @param {(outcome: string) => void} say
 */
export function openPupil({ line, frame: { dialog } }, pupil, say) {
  const view = line.snapshot;
  const everyone = inOrder(view.pupils);
  const her = everyone.find(({ id }) => id === pupil);
  if (!her) return;
  const { name } = her;
  const refusal = element("div");

  const send = async (/** @type {Command} */ command) => {
    const outcome = await line.ask(command);
    if (!outcome) return fill(refusal, notice("bad", line.snapshot.problem ?? ""));
    dialog.close();
    say(outcome);
  };
  /** @type {(title: string, consequence: string, yes: string, command: Command) => void} */
  const confirm = (title, consequence, yes, command) =>
    dialog.confirm({ title, consequence, yes, no: phrase("Cancel") }, () => send(command));

  /** @type {(act: (fields: Record<string, string>) => void, ...controls: Child[]) => HTMLElement} */
  const form = (act, ...controls) => {
    const made = element("form", { class: "fk-form", autocomplete: "off" }, row(...controls));
    made.addEventListener("submit", (event) => {
      event.preventDefault();
      const fields = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(made)));
      if (line.pending.length === 0) act(fields);
    });
    return made;
  };
  const choice = (/** @type {string} */ label, /** @type {Option[]} */ options) =>
    labelled(
      menu("into", label, [{ value: "", label: phrase("Choose…") }, ...options], {
        required: true,
      }),
    );

  const others = everyone.flatMap(({ id, name }) =>
    id === pupil ? [] : { value: `${id}`, label: name },
  );
  const merge = (/** @type {Record<string, string>} */ { into }) => {
    const kept = others.find(({ value }) => value === into)?.label ?? "";
    confirm(
      phrase("Merge {other} into {name}?", { other: name, name: kept }),
      phrase("{name} will have the work of both. This cannot be undone.", { name: kept }),
      phrase("Merge"),
      { do: "merge", pupil, into: Number(into) },
    );
  };
  const reset = () =>
    confirm(
      phrase("Give {name} new pictures?", { name }),
      phrase("The old pictures and card stop working, and every tablet is signed out."),
      phrase("New pictures"),
      { do: "reset", pupil },
    );
  const erase = () =>
    confirm(
      phrase("Delete {name}?", { name }),
      phrase("Their answers, progress, games and stars go too. This cannot be undone."),
      phrase("Delete"),
      { do: "delete", pupil },
    );
  const tongues = [
    { value: "", label: phrase("As the class") },
    ...languages().map((value) => ({ value, label: nameOf(value) })),
  ];
  const card = href("/teacher/sign-in-cards.pdf", { pupil: `${pupil}`, paper: USUAL_PAPER });

  const isHidden = areNamesHidden();
  const contents = [
    refusal,
    !isHidden &&
      form(
        ({ name, lang }) => send({ do: "edit", pupil, name, lang }),
        field("name", phrase("Name"), { value: name, required: true, dir: "auto" }),
        labelled(menu("lang", phrase("Language"), tongues, {}, her.lang ?? "")),
        submit(phrase("Save"), "primary"),
      ),
    form(
      reset,
      !isHidden && passwordOf(her, view),
      linkButton(phrase("Print the card"), card, { attributes: { download: true } }),
      submit(phrase("New pictures")),
    ),
    others.length > 0 &&
      form(merge, choice(phrase("The same child as"), others), submit(phrase("Merge"))),
    view.classes.length > 0 &&
      form(
        ({ into }) => send({ do: "move", pupil, into: Number(into) }),
        choice(phrase("Move to class"), view.classes),
        submit(phrase("Change class")),
      ),
    button(phrase("Delete pupil"), erase, { kind: "danger", icon: "bin" }),
  ];
  dialog.open(name, [element("div", { class: "fk-about-pupil" }, ...contents)], {
    width: "medium",
  });
}
