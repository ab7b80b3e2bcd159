/** @import { Stage } from "../link/screen.js" */
/** @import { Command, Snapshot } from "./shapes.d.ts" */

import { screen, showPart } from "../link/screen.js";
import { showTable } from "../table/main.js";
import { button, onPress } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { header } from "../ui/header.js";
import { morph } from "../ui/morph.js";
import { phrase } from "../ui/phrases.js";
import { commandButton, formPanels, hearFields, showValues } from "./form.js";
import { sharingPanel } from "./sharing.js";
import { startsBar } from "./starts.js";
import { verdictPanel } from "./verdict.js";

/** @typedef {Stage<Snapshot, Command>} MakerStage */

/** @param {MakerStage} stage */
export function showMaker(stage) {
  const { line, host, signal, frame } = stage;
  const tools = element("div", { class: "fu-tools" });
  const form = element("div", { class: "fm-form" });
  const verdict = element("div", { class: "fm-verdict-place" });
  const table = element("div", { class: "fm-table" });
  // On a small screen the verdict is far below the fields, so its gist stays in view.
  const gist = button("", () => verdict.scrollIntoView(), {
    attributes: { class: "fm-gist", "data-identity": "gist" },
  });
  const title = [element("h1", {}, phrase("Make a game"))];
  const places = frame.isWhole ? line.snapshot.page.places : [];
  const root = element(
    "div",
    { class: "fm-maker" },
    header({ places, here: "maker", title, tools: [tools] }),
    element(
      "div",
      { class: "fm-page" },
      startsBar(stage),
      element("div", { class: "fm-fields" }, form, gist),
      element("div", { class: "fm-trial" }, verdict, table),
      sharingPanel(stage),
    ),
  );
  host.append(root);

  function draw() {
    const { snapshot } = line;
    morph(tools, [
      historyButton(phrase("Undo this change"), "undo", snapshot.can_undo),
      historyButton(phrase("Redo this change"), "redo", snapshot.can_redo),
    ]);
    morph(form, formPanels(line, form));
    showValues(form);
    morph(verdict, [verdictPanel(snapshot.verdict)]);
    gist.dataset.verdict = snapshot.verdict.kind;
    gist.textContent = snapshot.verdict.gist;
    if (frame.isWhole && location.search !== `?${snapshot.own_query}`) {
      history.replaceState(history.state, "", `?${snapshot.own_query}${location.hash}`);
    }
    // Measuring takes the gaps between commands, so an edit never queues behind much of it.
    if (snapshot.verdict.is_working && line.pending.length === 0) line.send({ do: "measure" });
  }

  onPress(root, signal, ({ dataset: { toMaker } }) => {
    if (toMaker && line.send(JSON.parse(toMaker))) draw();
  });
  hearFields(form, line, signal);
  line.onChange(draw, signal);
  draw();
  showPart(stage, "table", table, showTable);
}

/**
 * @param {string} label
 * @param {"undo" | "redo"} way
 * @param {boolean} isLive
 */
function historyButton(label, way, isLive) {
  const attributes = { "aria-disabled": !isLive };
  return commandButton(label, { do: way }, { icon: way, kind: "icon", attributes });
}

export default screen(showMaker);
