// The teacher's view: draws each snapshot, and turns its forms into commands.

/** @import { Stage } from "../link/screen.js" */
/** @import { Command, PupilCard, Snapshot } from "./shapes.d.ts" */
/** @import { Choices } from "./tools.js" */

import { linkButton, toggle } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { header } from "../ui/header.js";
import { morph } from "../ui/morph.js";
import { phrase } from "../ui/phrases.js";
import { chartPanels } from "./charts.js";
import { withName } from "./panels.js";
import { showPolled } from "./polling.js";
import { inOrder, pupilsPanel } from "./pupil-cards.js";
import { href, menu, toolPanels } from "./tools.js";

/** In the address, since a reload in front of the class must not bring the names back. */
const NAMES_HIDDEN = "#names-hidden";
/** @type {Choices} */
const choices = { period: "today" };

/** @param {Stage<Snapshot, Command>} stage */
function showTeacher({ line, host, signal, frame }) {
  const pupils = () => inOrder(line.snapshot.pupils, location.hash === NAMES_HIDDEN);
  const namesSwitch = () =>
    toggle(phrase("Hide names"), location.hash === NAMES_HIDDEN, (isHidden) => {
      history.replaceState(
        null,
        "",
        location.pathname + location.search + (isHidden ? NAMES_HIDDEN : ""),
      );
    });
  let lastSent = "";

  const draw = () => {
    const view = line.snapshot;
    if (view.problem) choices.outcome = { do: lastSent, tone: "bad", text: view.problem };
    if (view.is_saving) frame.notices.hide("disk");
    else frame.notices.show("disk", diskWarning(), { tone: "bad", canClose: false });
    choices.isUnfolded = host.querySelector("details")?.open;
    const title = [element("h1", { translate: "no" }, element("bdi", {}, view.name))];
    morph(host, [
      element("header", {}, header({ places: view.page.places, title })),
      element(
        "main",
        { class: "fk-desk" },
        bar(view.code, namesSwitch()),
        element(
          "div",
          { class: "fk-work" },
          pupilsPanel(pupils(), view.seats),
          ...chartPanels(view),
        ),
        element("div", { class: "fk-tools" }, ...toolPanels(view, pupils(), choices)),
      ),
    ]);
  };

  /** @param {Command} command */
  const send = async (command) => {
    lastSent = command.do;
    choices.outcome = { do: command.do, tone: "good", text: await line.ask(command) };
    draw();
  };

  host.addEventListener("change", ({ target }) => {
    const { name, value, form } = /** @type {HTMLSelectElement} */ (target);
    if (name === "period" || form?.dataset.do) Object.assign(choices, { [name]: value });
    draw();
  });
  host.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.dataset.do) return;
    event.preventDefault();
    if (line.pending.length > 0) return;
    const fields = Object.fromEntries(new FormData(form));
    const ids = { id: line.snapshot.id, pupil: Number(fields.pupil ?? 0) };
    const command = /** @type {Command} */ ({ do: form.dataset.do, ...fields, ...ids });
    const question = toConfirm(command, line.snapshot, pupils());
    if (question) frame.dialog.confirm({ ...question, no: phrase("Cancel") }, () => send(command));
    else send(command);
  });
  line.onChange(draw, signal);
  draw();
}

function diskWarning() {
  return phrase(
    "The records cannot be written, so answers are not being marked. This computer’s disk may be full.",
  );
}

/**
 * @param {string} code
 * @param {HTMLElement} namesSwitch
 */
function bar(code, namesSwitch) {
  const periods = [
    { value: "today", label: phrase("Today") },
    { value: "all", label: phrase("All time") },
  ];
  return element(
    "div",
    { class: "fk-bar fu-felt" },
    element("p", {}, ...withName(phrase("Class code {name}"), code.replace(/.../, "$&\u00a0"))),
    namesSwitch,
    menu("period", phrase("Period"), periods),
    linkButton(phrase("Show the join page"), href("/teacher/projector"), {
      attributes: { target: "_blank" },
    }),
  );
}

/**
 * @param {Command} command
 * @param {Snapshot} view
 * @param {PupilCard[]} pupils
 */
function toConfirm(command, view, pupils) {
  const folded = (/** @type {string} */ name) => name.trim().normalize().toLowerCase();
  if (command.do === "delete-pupil") {
    const name = pupils.find(({ id }) => id === command.pupil)?.name ?? "";
    const consequence = phrase("All their records will be deleted too. This cannot be undone.");
    return { title: phrase("Delete {name}?", { name }), consequence, yes: phrase("Delete") };
  }
  if (command.do === "delete-class") {
    return {
      title: phrase("Delete {name}?", { name: view.name }),
      consequence: phrase("Its pupils and all their records go with it. This cannot be undone."),
      yes: phrase("Delete"),
    };
  }
  if (command.do === "open-class" && !view.classes.map(folded).includes(folded(command.name))) {
    return {
      title: phrase("Start a new class called {name}?", { name: command.name }),
      consequence: phrase("No class has that name. Pupils who are in now will be asked to join."),
      yes: phrase("Start the class"),
    };
  }
  return null;
}

showPolled(showTeacher, () => ({ period: choices.period }));
