// A card for each pupil. Cards keep their order, so that nobody is ranked.

/** @import { PupilCard, Slip, StepReached } from "./shapes.d.ts" */

import { example } from "../../reports/pieces.js";
import { button } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { notice } from "../../ui/notices.js";
import { dotted, note, nothingYet, panel } from "../../ui/panels.js";
import { phrase, phraseFor, plural } from "../../ui/phrases.js";
import { sends } from "../forms.js";

/**
 * @param {PupilCard[]} pupils
 * @param {number} seats
 */
export function pupilsPanel(pupils, seats) {
  const those = (/** @type {PupilCard["state"]} */ state) =>
    pupils.filter((pupil) => pupil.state === state);
  const here = pupils.filter((pupil) => pupil.state !== "away");
  const [stuck, done] = [those("stuck").length, those("finished").length];
  const isFull = pupils.filter((pupil) => pupil.has_seat).length >= seats;
  const headcount = dotted(
    plural("{count} here", "{count} here", here.length),
    stuck && plural("{count} stuck", "{count} stuck", stuck),
    done && plural("{count} done", "{count} done", done),
    plural("{count} seat", "{count} seats", seats),
  );
  const freeing =
    those("away").some((pupil) => pupil.has_seat) &&
    button(phrase("Free the seats of those away"), null, {
      attributes: sends({ do: "free-seats" }),
    });
  const cards = [...here, ...those("away")].map((pupil) => card(pupil, isFull));
  return panel(
    "pupils",
    phrase("Pupils"),
    element("p", { class: "fk-headcount", role: "status" }, headcount),
    isFull && notice("help", phrase("Every seat is taken, so nobody else can join."), freeing),
    cards.length > 0
      ? element("ul", { class: "fk-pupils" }, ...cards)
      : nothingYet(phrase("Nobody has joined yet. Put the join page on the projector.")),
  );
}

/**
 * @param {PupilCard} pupil
 * @param {boolean} isFull
 */
function card(pupil, isFull) {
  const { id, name, state, step, slip, place, tried, correct, played, won, finished } = pupil;
  const badge = {
    working: "",
    stuck: phraseFor("pupil", "Stuck"),
    quiet: phraseFor("pupil", "Quiet"),
    finished: `✓ ${phraseFor("pupil", "Done")}`,
    away: isFull && pupil.has_seat ? phrase("Away, with a seat") : phraseFor("pupil", "Away"),
  }[state];
  const score = dotted(
    tried && plural("{correct} of {count} right", "{correct} of {count} right", tried, { correct }),
    !step && played && plural("{won} of {count} won", "{won} of {count} won", played, { won }),
  );
  const lessonsDone = finished.map((lesson) => `✓ ${lesson}`).join("\n");
  return element(
    "li",
    { class: "fk-pupil", "data-key": id, "data-state": state, title: lessonsDone || null },
    element(
      "div",
      { class: "fk-pupil-top" },
      element("h3", { translate: "no" }, element("bdi", {}, name)),
      !!badge && element("span", { class: "fk-tag" }, badge),
      !badge && !!pupil.group && element("bdi", { class: "fk-note", translate: "no" }, pupil.group),
    ),
    step && steps(step),
    ...(slip ? [slipToShow(slip), example(slip)] : [element("p", {}, place), note(score)]),
  );
}

/** @param {Slip} slip */
function slipToShow(slip) {
  const attributes = { "data-attempt": slip.attempt };
  const label = phrase("Show on the whiteboard");
  const show = button(label, null, { icon: "easel", kind: "icon", attributes });
  return element("div", { class: "fk-slip" }, slip.label || phrase("Wrong answer"), show);
}

/** @param {StepReached} reached */
function steps({ step, steps, title }) {
  const marks = Array.from({ length: steps }, (_, n) =>
    element("i", { "data-is": n < step ? "past" : n === step && "now" }),
  );
  const words = step < steps && note(phrase("Step {step}/{steps}", { step: step + 1, steps }));
  return element("div", { class: "fk-steps", title }, ...marks, words);
}
