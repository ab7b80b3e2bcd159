// A child's list, and whichever item of it she has open.

/** @import { Stage } from "../../link/screen.js" */
/** @import { Command, Row, Snapshot } from "./shapes.d.ts" */

import { showCheck } from "../../check/main.js";
import { showLesson } from "../../lesson/main.js";
import { showPart } from "../../link/screen.js";
import { showDuel } from "../../table/duels/main.js";
import { showTable } from "../../table/main.js";
import { button, onPress } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { aboutPlace, header } from "../../ui/header.js";
import { icon } from "../../ui/icons.js";
import { morph } from "../../ui/morph.js";
import { Narrator, readAloudButton } from "../../ui/narrator.js";
import { notice } from "../../ui/notices.js";
import { phrase, plural } from "../../ui/phrases.js";
import { signOf } from "../sign.js";
import { askName, askWho } from "./handing-in.js";

/** @typedef {Stage<Snapshot, Command>} ListStage */

/** @type {Record<string, (stage: Stage<any, any>) => void>} */
const VIEWS = { lesson: showLesson, check: showCheck, table: showTable, duel: showDuel };

/** @param {ListStage} stage */
export function showAssignment(stage) {
  const { line, host, signal, frame } = stage;
  const list = element("div", { class: "fa-list" });
  const top = element("div");
  const work = element("div", { class: "fa-work" });
  const item = element("div", { class: "fa-item" }, top, work);
  host.append(list, item);
  const open = followHistory(stage);
  const narrator = new Narrator(frame, signal);
  let [shown, lifetime] = ["", new AbortController()];

  function draw() {
    const { snapshot } = line;
    const [part = ""] = Object.keys(snapshot.parts);
    const [view] = part.split(" ");
    const hasOwnHeader = frame.isWhole && ["lesson", "check"].includes(view);
    list.hidden = part !== "";
    item.hidden = part === "";
    item.dataset.view = view;
    list.dataset.scene = item.dataset.scene = part;
    morph(list, part ? [] : listOf(snapshot));
    morph(top, snapshot.open === null || hasOwnHeader ? [] : [bar(snapshot.rows[snapshot.open])]);
    if (!part) narrator.read(summary(snapshot), snapshot.rows.find((row) => !isDone(row))?.title);
    if (part === shown) return;
    shown = part;
    frame.notices.hide("may-erase"); // From the last step of a lesson.
    lifetime.abort();
    lifetime = new AbortController();
    if (part) showPart({ ...stage, signal: lifetime.signal }, part, work, VIEWS[view]);
  }

  for (const each of [list, top]) {
    onPress(each, signal, ({ dataset }) => {
      if (dataset.item) open(Number(dataset.item));
      if (dataset.act === "list") open();
      if (dataset.act === "hand-in") askName(stage);
      if (dataset.act === "who") askWho(stage);
    });
  }
  work.addEventListener("click", (event) => {
    if (!(event.target instanceof Element && event.target.closest("a[href$='#list']"))) return;
    event.preventDefault();
    open();
  });
  signal.addEventListener("abort", () => lifetime.abort());
  line.onChange(draw, signal);
  draw();
}

/**
 * On a whole page, the browser's Back leads to the list, and a reload to the open item.
 * @param {ListStage} stage
 * @returns {(item?: number) => void}
 */
function followHistory({ line, frame, signal }) {
  const follow = () => line.send({ do: "open", item: history.state?.assigned ?? null });
  if (frame.isWhole) {
    addEventListener("popstate", follow, { signal });
    if (Number.isInteger(history.state?.assigned)) follow();
  }
  return (item) => {
    if (!line.send({ do: "open", item }) || !frame.isWhole) return;
    const state = { ...history.state, assigned: item ?? null };
    if (history.state?.assigned === undefined) history.pushState(state, "");
    else history.replaceState(state, "");
  };
}

/** @param {Row} row */
function isDone({ done, total }) {
  return total > 0 && done === total;
}

/** @param {Snapshot} list */
function summary({ rows, problem }) {
  const left = rows.filter((row) => !isDone(row)).length;
  if (left > 0) return plural("{count} thing left to do", "{count} things left to do", left);
  return rows.length > 0 ? phrase("All done. Thank you!") : problem;
}

/** @param {Snapshot} list */
function listOf(list) {
  const { title, rows, problem, page } = list;
  const left = rows.filter((row) => !isDone(row));
  const heading = element("h1", {}, element("bdi", { translate: "no" }, title));
  const places = page.is_whole ? page.places : [];
  return [
    header({ places, here: "assignment", title: [heading], tools: [readAloudButton()] }),
    element(
      "div",
      { class: "fa-sheet" },
      problem !== null && notice("bad", problem),
      rows.length > 0 && element("p", { class: "fa-left", role: "status" }, summary(list)),
      element("ol", {}, ...rows.map((row, at) => tile(row, at, row === left[0]))),
      rows.length > 0 && list.needs_handing_in && foot(list, left.length === 0),
    ),
  ];
}

/**
 * @param {Row} row
 * @param {number} at
 * @param {boolean} isNext
 */
function tile(row, at, isNext) {
  const { title, details, done, total } = row;
  const share = phrase("{part} of {whole}", { part: done, whole: total });
  const state = isDone(row) ? phrase("Done") : done > 0 ? share : null;
  const attributes = {
    type: "button",
    class: "fa-tile fu-panel",
    "data-item": at,
    "data-done": isDone(row),
    "data-next": isNext,
  };
  const words = element(
    "span",
    { class: "fa-words" },
    element("strong", {}, title),
    element("span", {}, details.join(" · ")),
    state && element("span", { class: "fl-badge" }, state),
  );
  const sign = element("span", { class: "fa-sign", "data-kind": row.kind }, signOf(row));
  const mark = element("span", { class: "fa-mark" }, icon(isDone(row) ? "tick" : "next"));
  return element("li", {}, element("button", attributes, sign, words, mark));
}

/**
 * @param {Snapshot} list
 * @param {boolean} isAllDone
 */
function foot({ name, has_work: hasWork, classmates }, isAllDone) {
  const attributes = { "data-act": "hand-in", "aria-disabled": !hasWork };
  const kind = isAllDone ? "primary" : "plain";
  return element(
    "div",
    { class: "fa-foot" },
    name !== "" && element("bdi", { class: "fa-whose", translate: "no" }, name),
    button(phrase("Hand in"), null, { icon: "share", kind, big: true, attributes }),
    (hasWork || classmates.length > 0) &&
      button(phrase("Someone else’s turn"), null, {
        icon: "people",
        kind: "quiet",
        attributes: { "data-act": "who" },
      }),
  );
}

/** @param {Row} row */
function bar(row) {
  const { label, icon: name } = aboutPlace("assignment");
  const kind = isDone(row) ? "primary" : "plain";
  const back = button(label, null, { icon: name, kind, attributes: { "data-act": "list" } });
  return header({ places: [], title: [element("h1", {}, row.title)], tools: [back] });
}
