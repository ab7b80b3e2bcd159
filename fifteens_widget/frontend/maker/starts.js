/** @import { MakerStage } from "./main.js" */
/** @import { Start } from "./shapes.d.ts" */

import { button } from "../ui/buttons.js";
import { element, fill } from "../ui/dom.js";
import { notice } from "../ui/notices.js";
import { locale, phrase } from "../ui/phrases.js";
import { commandButton } from "./form.js";

/**
 * The games to start from: an example, a built-in game, one of her own, or a file.
 * @param {MakerStage} stage
 */
export function startsBar(stage) {
  const { line, signal } = stage;
  const chooser = element("input", { type: "file", accept: ".toml,.txt", hidden: true });
  chooser.addEventListener("change", async () => {
    // One byte past the limit is enough for Python to refuse it.
    const start = chooser.files?.[0]?.slice(0, line.snapshot.longest_file + 1);
    if (!start) return;
    const bytes = new Uint8Array(await start.arrayBuffer());
    chooser.value = "";
    line.send({ do: "open", content: btoa(String.fromCharCode(...bytes)) });
  });

  const problem = element("div", { class: "fm-problem" });
  const showProblem = () => {
    const text = line.snapshot.not_opened ?? line.snapshot.problem ?? "";
    if (problem.textContent !== text) fill(problem, text !== "" && notice("bad", text));
  };
  line.onChange(showProblem, signal);
  showProblem();

  return element(
    "div",
    { class: "fm-starts" },
    element(
      "p",
      {},
      phrase("Start from a game, change it, try it, then send your class the link."),
    ),
    element(
      "div",
      { class: "fm-games", role: "group", "aria-label": phrase("Start from") },
      ...line.snapshot.examples.map(({ id, title }) => commandButton(title, { do: "start", id })),
      button(phrase("Another game…"), () => openStarts(stage), { icon: "list" }),
      button(phrase("Open a file…"), () => chooser.click(), { icon: "upload" }),
      chooser,
    ),
    problem,
  );
}

/** @param {MakerStage} stage */
function openStarts({ line, frame: { dialog } }) {
  const { own, built_in: builtIn } = line.snapshot;
  const when = new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeStyle: "short" });
  /** @param {Start} start */
  const choice = ({ id, title, practises, edited }) => {
    const choose = () => {
      dialog.close();
      line.send({ do: "start", id });
    };
    const made = button(title, choose, { attributes: { translate: edited > 0 && "no" } });
    made.append(element("small", {}, edited ? when.format(1000 * edited) : practises));
    return made;
  };
  /** @type {(heading: string, starts: Start[]) => HTMLElement[]} */
  const list = (heading, starts) =>
    starts.length > 0
      ? [element("h3", {}, heading), element("div", { class: "fm-games" }, ...starts.map(choice))]
      : [];
  const lists = [...list(phrase("Your games"), own), ...list(phrase("Built-in games"), builtIn)];
  dialog.open(phrase("Start from"), lists, { width: "medium" });
}
