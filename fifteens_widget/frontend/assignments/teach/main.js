// The page for teachers.

/** @import { Stage } from "../../link/screen.js" */
/** @import { Command, Snapshot } from "./shapes.d.ts" */

import { screen, showPart } from "../../link/screen.js";
import { button, onPress } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { aboutPlace, header } from "../../ui/header.js";
import { morph } from "../../ui/morph.js";
import { phrase } from "../../ui/phrases.js";
import { showEditor } from "../editor/editor.js";
import { showHandIns, takeText } from "../hand-ins/hand-ins.js";
import { sendingPanel } from "./sending.js";

/** @typedef {Stage<Snapshot, Command>} TeachStage */

/** @param {TeachStage} stage */
export function showTeach(stage) {
  const { line, host, signal, frame } = stage;
  const halves = element("div", { class: "fa-halves" });
  const [editor, handIns] = [element("div"), element("div")];
  const setting = element("div", { class: "fa-setting" }, editor, sendingPanel(stage));
  const places = frame.isWhole ? line.snapshot.page.places : [];
  const title = [element("h1", {}, aboutPlace("teach").label)];
  const page = element("div", { class: "fa-page" }, halves, setting, handIns);
  host.append(
    element("div", { class: "fa-teach" }, header({ places, here: "teach", title }), page),
  );

  function draw() {
    const { half, handed_in: count } = line.snapshot;
    const choice = (/** @type {string} */ id, /** @type {string} */ label) =>
      button(label, null, { attributes: { "data-half": id, "aria-pressed": id === half } });
    const reading = choice("hand-ins", phrase("Hand-ins"));
    if (count > 0) reading.append(element("span", { class: "fk-tag" }, `${count}`));
    // Translators: to give pupils work to do.
    morph(halves, [choice("editor", phrase("Set work")), reading]);
    setting.hidden = half !== "editor";
    handIns.hidden = half === "editor";
  }

  const turn = (/** @type {Snapshot["half"]} */ half) => {
    if (frame.isWhole) history.replaceState({ ...history.state, half }, "");
    line.send({ do: "turn", half });
  };
  onPress(halves, signal, ({ dataset }) => turn(dataset.half === "editor" ? "editor" : "hand-ins"));
  line.onChange(draw, signal);
  draw();
  showPart(stage, "editor", editor, showEditor);
  showPart(stage, "hand-ins", handIns, showHandIns);
  frame.root.addEventListener(
    "dragenter",
    ({ dataTransfer }) => {
      const isWanted = dataTransfer?.types.includes("Files") && line.snapshot.half === "editor";
      if (isWanted && line.pending.length === 0) turn("hand-ins");
    },
    { signal },
  );
  if (frame.isWhole) takeFromAddress(stage, turn);
}

/**
 * A hand-in that was opened as a link leaves the address once it has been read.
 * @param {TeachStage} stage
 * @param {(half: "hand-ins") => void} turn
 */
function takeFromAddress({ line, signal }, turn) {
  let taken = "";
  const isWaiting = () => /handin/i.test(location.hash) && location.hash !== taken;
  const take = async () => {
    if (!isWaiting() || line.snapshot.half !== "hand-ins") return;
    taken = location.hash;
    if (!(await takeText(line.part("hand-ins"), taken)) || signal.aborted) return;
    const here = line.snapshot.page.places.find(({ id }) => id === "teach")?.href ?? "";
    const plain = location.href.replace(/#.*/, new URL(here, location.href).hash);
    history.replaceState({ ...history.state, half: "hand-ins" }, "", plain);
    taken = "";
  };
  const look = () => (isWaiting() || history.state?.half === "hand-ins") && turn("hand-ins");
  line.onChange(take, signal);
  addEventListener("hashchange", look, { signal });
  look();
}

export default screen(showTeach);
