// The class's work in a period, or one pupil's.

/** @import { Stage } from "../../link/screen.js" */
/** @import { Extras } from "../../reports/class-report.js" */
/** @import { Command, Snapshot } from "./shapes.d.ts" */

import { classPanels } from "../../reports/class-report.js";
import { pupilPanels } from "../../reports/pupil-report.js";
import { button, linkButton, onPress } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { morph } from "../../ui/morph.js";
import { notice } from "../../ui/notices.js";
import { phrase, phraseFor } from "../../ui/phrases.js";
import { field, href, labelled, menu, openTab, paperMenu, row, USUAL_PAPER } from "../forms.js";
import { inOrder } from "../names.js";
import { poolPanel } from "./pool.js";

/** @typedef {(label: string, path: string, query?: Record<string, string>) => HTMLElement} FileLink */

/** @param {Stage<Snapshot, Command>} stage */
export function showReports({ line, host, signal }) {
  let paper = USUAL_PAPER;
  let opened = 0;

  /** @type {FileLink} */
  const file = (label, path, query) => {
    const { first, last, pupil } = line.snapshot;
    const all = { from: first, to: last, pupils: String(pupil?.id ?? ""), paper, ...query };
    return linkButton(label, href(path, all), { icon: "download", attributes: { download: true } });
  };

  /** @type {Extras} */
  const extras = {
    forGroup: (group) => {
      const { whole_class: report, were_sent: wereSent } = line.snapshot;
      const which = { pupils: group.pupils.join(), skill: group.skill };
      const isSent = wereSent[report?.groups.indexOf(group) ?? -1];
      const attributes = { "data-members": which.pupils, "data-skill": group.skill };
      return row(
        isSent
          ? button(phraseFor("group", "Sent"), null, { icon: "tick", attributes })
          : button(phrase("Send"), null, { kind: "primary", attributes }),
        file(phrase("Worksheet"), "/teacher/group.pdf", { ...which, level: String(group.level) }),
      );
    },
    forAnswer: ({ attempt }) => {
      const attributes = { "data-attempt": attempt };
      const label = phrase("Show on the whiteboard");
      return button(label, null, { icon: "easel", kind: "icon", attributes });
    },
  };

  const draw = () => {
    const view = line.snapshot;
    morph(host, [
      element(
        "div",
        { class: "fq-report", "data-key": view.pupil?.id ?? "class" },
        element("div", { class: "fq-wide fk-form fq-bar" }, whose(view), ...dates(view)),
        files(file, paper),
        !!view.problem && element("div", { class: "fq-wide" }, notice("bad", view.problem)),
        view.is_counting &&
          element("div", { class: "fq-wide" }, notice("help", phrase("Still counting…"))),
        ...panels(view, extras),
      ),
    ]);
    if (opened !== (view.pupil?.id ?? 0)) {
      opened = view.pupil?.id ?? 0;
      host.querySelector("h2")?.focus();
    }
  };

  const choose = (/** @type {any} */ { target: { name, value } }) => {
    const day = (/** @type {string} */ end) =>
      /** @type {HTMLInputElement} */ (host.querySelector(`[name="${end}"]`)).value;
    if (name === "period") line.send({ do: "period", period: value });
    else if (name !== "paper") line.send({ do: "dates", first: day("first"), last: day("last") });
    else paper = value;
    draw();
  };
  host.addEventListener("change", choose, { signal });
  onPress(host, signal, async ({ dataset: { pupil, members, skill = "", attempt } }) => {
    if (members) line.send({ do: "send", pupils: members.split(",").map(Number), skill });
    if (attempt && (await line.ask({ do: "show", attempt: Number(attempt) }))) openTab("board");
    if (pupil !== undefined) line.send({ do: "open", pupil: pupil ? Number(pupil) : null });
  });
  line.onChange(draw, signal);
  draw();
}

/**
 * @param {Snapshot} view
 * @param {Extras} extras
 */
function panels({ pupil, whole_class: report, pupils, pool }, extras) {
  if (!report) return pupil ? pupilPanels(pupil, extras) : [];
  const rows = inOrder(pupils).flatMap(({ id, name }) =>
    report.pupils.filter((each) => each.id === id).map((each) => ({ ...each, name })),
  );
  return [...classPanels({ ...report, pupils: rows }, extras), poolPanel(pool)];
}

/** @param {Snapshot} view */
function whose({ pupil, pupils }) {
  const title = (/** @type {Node | string} */ words) => element("h2", { tabindex: -1 }, words);
  if (!pupil) return element("div", { class: "fq-whose" }, title(phrase("The whole class")));
  const name = inOrder(pupils).find(({ id }) => id === pupil.id)?.name;
  const attributes = { "data-pupil": "" };
  return element(
    "div",
    { class: "fq-whose" },
    button(phrase("The whole class"), null, { icon: "back", kind: "icon", attributes }),
    title(element("bdi", { translate: "no" }, name)),
  );
}

/** @param {Snapshot} view */
function dates({ span, first, last }) {
  const spans = [
    { value: "today", label: phrase("Today") },
    { value: "week", label: phrase("The last 7 days") },
    { value: "month", label: phrase("The last 4 weeks") },
    { value: "all", label: phrase("All time") },
    { value: "dates", label: phrase("Choose dates") },
  ];
  return [
    labelled(menu("period", phrase("Period"), spans, {}, span)),
    span === "dates" && field("first", phraseFor("date", "From"), { type: "date", value: first }),
    span === "dates" && field("last", phraseFor("date", "To"), { type: "date", value: last }),
  ];
}

/**
 * @param {FileLink} file
 * @param {string} paper
 */
function files(file, paper) {
  return element(
    "div",
    { id: "files", class: "fq-wide fk-form fq-bar" },
    file(phrase("Report for home"), "/teacher/home.pdf"),
    paperMenu(paper),
    file(phrase("Excel workbook"), "/teacher/records.xlsx"),
    file(phrase("Answers CSV"), "/teacher/answers.csv"),
    file(phrase("Games CSV"), "/teacher/games.csv"),
  );
}
