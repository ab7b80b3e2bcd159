// Who is in the class, and how each signs in.

/** @import { Stage } from "../../link/screen.js" */
/** @import { Command, Member, Snapshot } from "./shapes.d.ts" */

import { button, onPress, toggle } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { nameOf } from "../../ui/language-menu.js";
import { morph } from "../../ui/morph.js";
import { notice } from "../../ui/notices.js";
import { note, nothingYet, panel } from "../../ui/panels.js";
import { languageAttributes, phrase } from "../../ui/phrases.js";
import { labelled, paperMenu, row, submit } from "../forms.js";
import { areNamesHidden, inOrder } from "../names.js";
import { classListPanel } from "./class-list.js";
import { openPupil, passwordOf } from "./pupil-dialog.js";

/** @param {Stage<Snapshot, Command>} stage */
export function showPupils(stage) {
  const { line, host, signal } = stage;
  let arePicturesShown = false;
  let outcome = "";
  const say = (/** @type {string} */ text) => {
    outcome = text;
    draw();
  };
  const showPictures = (/** @type {boolean} */ isOn) => {
    arePicturesShown = isOn;
    draw();
  };
  const classList = classListPanel(stage, say);

  function draw() {
    const view = line.snapshot;
    const pupils = inOrder(view.pupils);
    const isShown = arePicturesShown && !areNamesHidden();
    const everyone = panel(
      "members",
      phrase("Pupils"),
      pupils.length > 0 && toggle(phrase("Show their pictures"), arePicturesShown, showPictures),
      element("div", { id: "outcome" }, !!outcome && !areNamesHidden() && notice("good", outcome)),
      pupils.length === 0
        ? nothingYet(phrase("Add a class list, or let pupils join by typing their names."))
        : element("ul", { class: "fk-roll" }, ...pupils.map((each) => member(each, view, isShown))),
    );
    const side = [classList(), pupils.length > 0 && cardsPanel(pupils)];
    const layout = { class: "fk-beside", "data-key": "all" };
    morph(host, [element("div", layout, everyone, element("div", { class: "fk-side" }, ...side))]);
  }

  onPress(host, signal, ({ dataset }) => {
    if (dataset.unlock) line.send({ do: "unlock", pupil: Number(dataset.unlock) });
    if (dataset.pupil) openPupil(stage, Number(dataset.pupil), say);
  });
  line.onChange(draw, signal);
  draw();
}

/** @type {(pupil: Member, view: Snapshot, withPictures: boolean) => HTMLElement} */
function member(pupil, view, withPictures) {
  const { id, name, lang } = pupil;
  const attributes = { "data-pupil": id, "aria-haspopup": "dialog", translate: "no" };
  return element(
    "li",
    { "data-key": id },
    button(name, null, { kind: "row", icon: "pencil", attributes }),
    !!lang && element("span", { class: "fk-tag", lang, translate: "no" }, nameOf(lang)),
    withPictures && passwordOf(pupil, view),
    pupil.is_locked &&
      button(phrase("Unlock"), null, {
        kind: "danger",
        icon: "warning",
        attributes: { "data-unlock": id, title: phrase("Too many wrong pictures") },
      }),
  );
}

/** @param {Member[]} pupils */
function cardsPanel(pupils) {
  const names = pupils.flatMap(({ name, is_printable: canPrint }) => (canPrint ? [] : name));
  const byHand = phrase("Our font cannot print these names, so write them by hand: {names}", {
    names: names.join(" · "),
  });
  return panel(
    "sign-in-cards",
    phrase("Sign-in cards"),
    note(phrase("A pupil scans the card, or taps their name and its three pictures.")),
    names.length > 0 && notice("warn", byHand),
    element(
      "form",
      { class: "fk-form", action: "/teacher/sign-in-cards.pdf" },
      element("input", { type: "hidden", name: "lang", value: languageAttributes().lang }),
      row(labelled(paperMenu()), submit(phrase("Print the cards"), "primary")),
    ),
  );
}
