/** @import { Stage } from "../link/screen.js" */
/** @import { Command, Snapshot } from "./shapes.d.ts" */

import { screen, showPart } from "../link/screen.js";
import { showTable } from "../table/main.js";
import { button, onPress } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { header } from "../ui/header.js";
import { morph } from "../ui/morph.js";
import { phrase, phraseFor } from "../ui/phrases.js";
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
  const gist = button("", () => verdict.scrollIntoView(), { attributes: { class: "fm-gist" } });
  const title = [element("h1", {}, phraseFor("place", "Make a game"))];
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
    const { kind, title, text, rates, is_working: isWorking } = snapshot.verdict;
    gist.dataset.tone = kind === "good" ? "good" : "warn";
    gist.dataset.identity = "gist";
    const won = rates.map((rate) => rate.percent).join(" · ");
    gist.textContent = won
      ? phrase("Won: {rates}", { rates: won })
      : kind === "refused"
        ? text
        : title;
    if (frame.isWhole && location.search !== `?${snapshot.own_query}`) {
      history.replaceState(history.state, "", `?${snapshot.own_query}`);
    }
    // Measuring takes the gaps between commands, so an edit never queues behind much of it.
    if (isWorking && line.pending.length === 0) line.send({ do: "measure" });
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
