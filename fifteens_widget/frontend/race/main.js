// A race's chart, guesses, figures and buttons. It also asks for each frame.

/** @import { Stage } from "../link/screen.js" */
/** @import { Command, Row, Snapshot } from "./shapes.d.ts" */

import { showSurface } from "../easel/surface.js";
import { screen, showPart } from "../link/screen.js";
import { button, onPress } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { morph } from "../ui/morph.js";
import { notice } from "../ui/notices.js";
import { locale, phrase, phraseFor, plural } from "../ui/phrases.js";
import { followSize } from "../ui/size.js";

const FRAME_MS = 90;
const FIRST_GUESS = 50;
const WIDE_CELL_PX = 720;
const ROOMY_PX = { beside: 400, stacked: 560 };

/** @param {Stage<Snapshot, Command>} stage */
export function showRace(stage) {
  const { line, host, signal } = stage;
  const [chart, panel] = [element("div"), element("div", { class: "fc-panel fu-panel" })];
  const root = element("div", { class: "fc-race" }, chart, panel);
  host.append(root);
  const guesses = line.snapshot.rows.map(() => FIRST_GUESS);
  let timer = 0;

  const askForFrame = () => {
    const is_rushed = matchMedia("(prefers-reduced-motion: reduce)").matches;
    timer = 0;
    if (line.snapshot.is_running && line.pending.length === 0) {
      line.send({ do: "frame", after: line.snapshot.games, is_rushed });
    }
  };
  const draw = () => {
    const race = line.snapshot;
    Object.assign(root.dataset, { games: race.games, scene: race.key });
    root.toggleAttribute("data-guessing", race.is_guessing);
    root.toggleAttribute("data-running", race.is_running);
    root.toggleAttribute("data-done", race.is_done);
    morph(panel, [
      notice(race.tone, race.note),
      ...(race.is_guessing ? guessing(race, guesses) : playing(race)),
      race.printed !== "" && printed(race.printed),
    ]);
    if (race.is_running) timer ||= window.setTimeout(askForFrame, FRAME_MS);
  };

  onPress(panel, signal, ({ dataset }) => {
    if (dataset.do === "guess") line.send({ do: "guess", percents: [...guesses] });
    else if (dataset.do === "stop") line.send({ do: "stop" });
    else line.send({ do: "play", games: Number(dataset.key) });
  });
  const slide = () => {
    panel.querySelectorAll("input").forEach((input, at) => {
      guesses[at] = input.valueAsNumber;
    });
    draw();
  };
  panel.addEventListener("input", slide, { signal });
  const arrange = () => {
    const { clientWidth: width, clientHeight: height } = host;
    const isInCell = host === stage.frame.body; // There, the host is as tall as the race.
    const isBeside = isInCell ? width >= WIDE_CELL_PX : width >= 1.45 * height;
    const isTight = !isInCell && height < (isBeside ? ROOMY_PX.beside : ROOMY_PX.stacked);
    root.toggleAttribute("data-beside", isBeside);
    root.toggleAttribute("data-tight", isTight);
  };
  const sizes = new ResizeObserver(() => requestAnimationFrame(arrange));
  sizes.observe(host);
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    sizes.disconnect();
  });
  followSize(root, signal);
  line.onChange(draw, signal);
  arrange();
  draw();
  showPart(stage, "surface", chart, showSurface);
}

/**
 * @param {Snapshot} race
 * @param {number[]} guesses
 */
function guessing({ rows }, guesses) {
  const sliders = rows.map(({ label, is_own }, at) => {
    const share = (guesses[at] / 100).toLocaleString(locale(), { style: "percent" });
    return element(
      "label",
      { class: "fc-guess" },
      element("span", { translate: is_own && "no" }, label),
      element("b", { "aria-hidden": "true" }, share),
      element("input", { type: "range", max: 100, value: guesses[at], "aria-valuetext": share }),
    );
  });
  const label = plural("That’s my guess", "Those are my guesses", rows.length);
  const attributes = { "data-do": "guess", "data-key": "guess" };
  return [
    element("div", { class: "fc-guesses", "data-key": "guesses" }, ...sliders),
    buttons(button(label, null, { kind: "primary", attributes })),
  ];
}

/** @param {Snapshot} race */
function playing(race) {
  const plays = race.runs.map(({ games, is_suggested }) =>
    // Translators: a button that has the computer play this many games.
    button(plural("Play {count}", "Play {count}", games), null, {
      kind: is_suggested ? "primary" : "plain",
      attributes: { "data-key": games, "aria-disabled": !race.has_room },
    }),
  );
  const attributes = { "data-do": "stop", "data-key": "stop", "aria-disabled": !race.is_running };
  return [buttons(...plays, button(phrase("Stop"), null, { attributes })), figures(race)];
}

/** @param {HTMLElement[]} children */
function buttons(...children) {
  return element("div", { class: "fc-buttons", "data-key": "buttons" }, ...children);
}

/** @param {Snapshot} race */
function figures({ caption, rows }) {
  /** @type {[Exclude<keyof Row, "is_own">, string][]} */
  const all = [
    ["guess", phraseFor("column", "Guess")],
    ["wins", phraseFor("column", "Wins")],
    ["rate", phraseFor("column", "Rate")],
    ["interval", phrase("95% interval")],
    ["pooled", phrase("Whole class")],
  ];
  const columns = all.filter(([name]) => rows.some((row) => row[name] !== null));
  const headings = [["label", phrase("Strategy")], ...columns].map(([name, text]) =>
    element("th", { scope: "col", "data-key": name }, text),
  );
  const lines = rows.map((row) =>
    element(
      "tr",
      {},
      element("th", { scope: "row", translate: row.is_own && "no" }, row.label),
      ...columns.map(([name]) => element("td", { "data-key": name }, row[name])),
    ),
  );
  return element(
    "table",
    { class: "fc-figures", "data-crowded": columns.length > 3 },
    element("caption", {}, caption),
    element("thead", {}, element("tr", {}, ...headings)),
    element("tbody", {}, ...lines),
  );
}

/** @param {string} text */
function printed(text) {
  const region = { role: "group", "aria-label": phrase("What your code printed"), tabindex: 0 };
  return element("pre", { class: "fc-printed", translate: "no", dir: "ltr", ...region }, text);
}

export default screen(showRace);
