/** The heading, and the games to start from. */

/** @import { Command, Part, Report } from "./types.d.ts" */

import { element } from "../ui/dom.js";
import { pushButton } from "./inputs.js";

/**
 * @param {Report} first
 * @param {(command: Command) => void} send
 * @returns {Part}
 */
export function startsPart({ starts, limits, is_served: isServed }, send) {
  const examples = starts
    .filter((start) => start.is_example)
    .map(({ id, title }) => pushButton(title, () => send({ name: "start", id })));
  const family = element(
    "select",
    { "aria-label": "Start from a built-in game" },
    element("option", { value: "" }, "Another game…"),
    ...starts
      .filter((start) => !start.is_example)
      .map(({ id, title }) => element("option", { value: id }, title)),
  );
  family.addEventListener(
    "change",
    () => family.value && send({ name: "start", id: family.value }),
  );
  family.addEventListener("blur", () => {
    family.value = "";
  });

  const chooser = element("input", { type: "file", accept: ".toml,.txt", hidden: true });
  chooser.addEventListener("change", async () => {
    // One byte past the limit is enough for Python to refuse it.
    const start = chooser.files?.[0]?.slice(0, limits.file + 1);
    if (!start) return;
    const bytes = new Uint8Array(await start.arrayBuffer());
    chooser.value = "";
    send({ name: "open", content: btoa(String.fromCharCode(...bytes)) });
  });

  const problem = element("p", { class: "fm-problem", role: "alert" });
  const root = element(
    "div",
    { class: "fm-head" },
    element(
      "div",
      { class: "fm-title" },
      element("h1", {}, "Make a game"),
      element("p", {}, "Choose what your class should practise, try it, then send them the link."),
      isServed && element("a", { href: "play.ipynb" }, "Back to Fifteens"),
    ),
    element(
      "div",
      { class: "fm-starts", role: "group", "aria-label": "Start from" },
      element("span", { "aria-hidden": "true" }, "Start from"),
      ...examples,
      family,
      pushButton("Open a file…", () => chooser.click()),
      chooser,
    ),
    problem,
  );
  return {
    root,
    show(report) {
      if (problem.textContent !== (report.file_problem ?? ""))
        problem.textContent = report.file_problem;
    },
  };
}
