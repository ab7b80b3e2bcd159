// A race's guesses, figures and buttons. It also asks for each frame of the chart.

import { buttonOf } from "../task/controls.js";
import { sign } from "../task/signs.js";
import { element } from "../ui/dom.js";
import { morph } from "../ui/morph.js";
import { drawOnChange, mount, onPress } from "../ui/mount.js";

/**
 * @typedef {Record<"label" | "guess" | "wins" | "rate" | "interval" | "pooled", string | null>} Row
 * @typedef {object} Snapshot
 * @property {string} game
 * @property {number} games
 * @property {boolean} guessing
 * @property {boolean} running
 * @property {boolean} done
 * @property {Row[]} rows
 * @property {import("../task/types.d.ts").TaskSnapshot["buttons"]} buttons
 * @property {{ tone: import("../task/signs.js").SignName, text: string }} note
 */

const FRAME_MS = 90;
const FIRST_GUESS = 50;
/** @type {[keyof Row, string][]} */
const COLUMNS = [
  ["guess", "Guess"],
  ["wins", "Wins"],
  ["rate", "Rate"],
  ["interval", "95% interval"],
  ["pooled", "Whole class"],
];

/** @param {Row} row */
function sliderOf({ label }) {
  const range = { type: "range", min: 0, max: 100, value: FIRST_GUESS };
  return element(
    "label",
    { class: "fc-guess" },
    element("span", {}, label),
    element("b", { "aria-hidden": "true" }, `${FIRST_GUESS}%`),
    element("input", range),
  );
}

/** @param {Snapshot} race */
function tableOf({ game, games, rows }) {
  const columns = COLUMNS.filter(([name]) => rows.some((row) => row[name] !== null));
  const headings = columns.map(([name, text]) =>
    element("th", { scope: "col", "data-key": name }, text),
  );
  /** @param {Row} row */
  const lineOf = (row) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, row.label),
      ...columns.map(([name]) => element("td", { "data-key": name }, row[name])),
    );
  return element(
    "table",
    {},
    element("caption", {}, `Games of ${game} played: ${games.toLocaleString("en-GB")}`),
    element(
      "thead",
      {},
      element("tr", {}, element("th", { scope: "col" }, "Strategy"), ...headings),
    ),
    element("tbody", {}, ...rows.map(lineOf)),
  );
}

/** @param {{ model: import("../task/types.d.ts").Model<{ snapshot: Snapshot }>, el: HTMLElement }} context */
function render({ model, el }) {
  const { root, signal, close } = mount(el, "fc-panel");
  const note = element("div", { "aria-live": "polite" });
  const figures = element("div", { class: "fc-figures" });
  const buttons = element("div", { class: "fc-buttons" });
  root.append(note, figures, buttons);
  let timer = 0;

  drawOnChange(model, signal, () => {
    const race = model.get("snapshot");
    const { tone, text } = race.note;
    const hadFocus = root.contains(document.activeElement);
    root.dataset.games = String(race.games);
    root.toggleAttribute("data-running", race.running);
    root.toggleAttribute("data-done", race.done);
    morph(note, [element("p", { class: "fc-note", "data-tone": tone }, sign(tone), text)]);
    morph(figures, race.guessing ? race.rows.map(sliderOf) : [tableOf(race)]);
    morph(buttons, race.buttons.map(buttonOf));
    if (hadFocus && !root.contains(document.activeElement))
      buttons.querySelector("button")?.focus();
    clearTimeout(timer);
    if (race.running) {
      const action = matchMedia("(prefers-reduced-motion: reduce)").matches ? "rush" : "frame";
      timer = window.setTimeout(() => model.send({ do: action, after: race.games }), FRAME_MS);
    }
  });
  onPress(root, signal, ({ dataset }) => {
    const percents = [...figures.querySelectorAll("input")].map((input) => input.valueAsNumber);
    model.send({ do: dataset.do, percents });
  });
  const showGuess = (/** @type {Event} */ { target }) => {
    if (target instanceof HTMLInputElement) {
      target.previousElementSibling?.replaceChildren(`${target.value}%`);
    }
  };
  figures.addEventListener("input", showGuess, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  return close;
}

export default { render };
