// The teacher's view: the class's name and code, a row of tabs, and the open tab's own view.

/** @import { Stage } from "../link/screen.js" */
/** @import { Command, Snapshot } from "./shapes.d.ts" */

import { screen, showPart } from "../link/screen.js";
import { button, linkButton, onPress, toggle } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { header } from "../ui/header.js";
import { morph } from "../ui/morph.js";
import { phrase } from "../ui/phrases.js";
import { href, onCommands, sends } from "./forms.js";
import { areNamesHidden, hideNames, withName } from "./names.js";
import { tabs } from "./tabs.js";

/** @param {Stage<Snapshot, Command>} stage */
export function showTeacher(stage) {
  const { line, host, signal, frame } = stage;
  const top = element("header", { class: "fk-top" });
  const desk = element("main", { class: "fk-desk" });
  host.append(top, desk);

  const draw = () => {
    const view = line.snapshot;
    if (view.is_saving) frame.notices.hide("disk");
    else frame.notices.show("disk", diskWarning(), { tone: "bad", canClose: false });
    if (view.problem) frame.notices.show("problem", view.problem, { tone: "bad" });
    const title = [element("h1", { translate: "no" }, element("bdi", {}, view.name))];
    const names = toggle(phrase("Hide names"), areNamesHidden(), (isHidden) => {
      hideNames(isHidden);
      line.send({ do: "open", tab: line.snapshot.tab }); // Its answer has the tab drawn again.
    });
    morph(top, [header({ places: view.page.places, title }), bar(view, names), row(view.tab)]);
    keepInAddress(view.tab);
  };

  onPress(top, signal, ({ dataset: { tab } }) => tab && line.send({ do: "open", tab }));
  onCommands(top, stage);
  const open = (/** @type {any} */ event) => line.send({ do: "open", tab: event.detail });
  addEventListener("fifteens-tab", open, { signal });
  line.onChange(draw, signal);
  draw();
  for (const { id, view } of tabs()) {
    showPart(stage, id, desk.appendChild(element("div", { "data-tab": id })), view);
  }
}

function diskWarning() {
  return phrase(
    "The records cannot be written, so answers are not being marked. This computer’s disk may be full.",
  );
}

/** @param {string} tab */
function keepInAddress(tab) {
  const address = new URL(location.href);
  if (tab === "live") address.searchParams.delete("tab");
  else address.searchParams.set("tab", tab);
  if (address.href !== location.href) history.replaceState(null, "", address);
}

/** @param {string} open */
function row(open) {
  const buttons = tabs().map(({ id, label, icon }) => {
    const attributes = { "data-tab": id, "aria-current": id === open && "page" };
    return button(label, null, { icon, kind: "quiet", attributes });
  });
  return element("nav", { class: "fk-tabs", "aria-label": phrase("Teacher’s view") }, ...buttons);
}

/**
 * @param {Snapshot} view
 * @param {HTMLElement} namesSwitch
 */
function bar({ code, is_paused: isPaused }, namesSwitch) {
  const pause = button(isPaused ? phrase("Resume screens") : phrase("Pause screens"), null, {
    icon: isPaused ? "play" : "pause",
    attributes: { ...sends({ do: "pause", on: !isPaused }), "data-paused": isPaused },
  });
  return element(
    "div",
    { class: "fk-bar fu-felt" },
    element("p", {}, ...withName(phrase("Class code {name}"), code.replace(/.../, "$&\u00a0"))),
    namesSwitch,
    linkButton(phrase("Show the join page"), href("/teacher/projector"), {
      attributes: { target: "_blank" },
    }),
    pause,
  );
}

export default screen(showTeacher);
