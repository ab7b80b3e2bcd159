/** @import { Rect } from "../types.d.ts" */
/** @import { DuelApp, DuelGeometry, Snapshot } from "./types.d.ts" */

import { element, fill, setAttribute } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { phrase } from "../../ui/phrases.js";
import { position } from "../targets.js";
import { emblem, turnSign } from "../turn-sign.js";

const STARS = 10;

/**
 * All that is on the felt but cards: the players' sides and the pile's mat under them, and the
 * ending over them.
 * @param {DuelApp} app
 * @returns {(geometry: DuelGeometry) => void} brings it up to date
 */
export function createSides(app) {
  const under = element("div", { class: "fd-sides" });
  const over = element("div", { class: "ft-captions", "aria-hidden": true });
  app.areas.felt.prepend(under);
  app.areas.felt.append(over);
  let drawn = "";

  return (geometry) => {
    const { snapshot } = app;
    const { seats, player, takers, pile_sum: sum, choices } = snapshot;
    // Drawing it again would start its animations again.
    const state = JSON.stringify([geometry, seats, player, takers, sum, choices]);
    if (state === drawn) return;
    drawn = state;
    setAttribute(under, "style", `font-size:${geometry.slots[0].width / 4.3}px`);
    setAttribute(over, "style", under.getAttribute("style"));
    fill(
      under,
      ...seats.map((_, at) => sideOf(snapshot, at, geometry)),
      ...takers.map(
        (taker, slot) => taker !== null && takenBy(snapshot, taker, geometry.slots[slot]),
      ),
      ...matOf(snapshot, geometry),
    );
    fill(over, player === null && ending(snapshot, geometry));
  };
}

/**
 * @param {Snapshot} snapshot
 * @param {number} at
 * @param {DuelGeometry} geometry
 */
function sideOf({ seats, player, winner }, at, { sides }) {
  const seat = seats[at];
  const { panel, sign } = sides[at];
  const isUp = at === (player ?? winner);
  const wins = element(
    "span",
    { class: "fd-wins", "aria-hidden": true },
    icon("star"),
    `${seat.wins}`,
  );
  const side = element(
    "div",
    { class: "fd-side", "data-turn": isUp, "data-winner": at === winner },
    laid(turnSign(seat, isUp), { ...sign, x: 0, y: 0 }),
    seats.some((each) => each.wins > 0) && wins,
    element("span", { class: "fu-spoken" }, seat.spoken),
  );
  return laid(side, panel);
}

/**
 * @param {Snapshot} snapshot
 * @param {number} taker
 * @param {Rect} slot
 */
function takenBy({ seats }, taker, slot) {
  const mark = element(
    "div",
    { class: "fd-taken", "aria-hidden": true },
    emblem(seats[taker].emblem),
  );
  return laid(mark, slot);
}

/**
 * The pile's button says the same, so this is hidden from screen readers.
 * @param {Snapshot} snapshot
 * @param {DuelGeometry} geometry
 */
function matOf({ pile_sum: { text, note } }, { pile, readout }) {
  if (!pile || !readout) return [];
  const mat = element(
    "div",
    { class: "ft-pile-mat", "aria-hidden": true },
    !text && phrase("Pile"),
  );
  const sum = element(
    "div",
    { class: "ft-readout", "aria-hidden": true },
    element("span", { class: "ft-sum" }, text),
    note && element("span", { class: "ft-to-go", dir: "auto" }, note),
  );
  const fits = (1.75 * readout.width) / (2 + 0.9 * text.length + note.length);
  laid(sum, readout).style.fontSize = `${Math.max(9, Math.min(21, fits))}px`;
  return [laid(mat, pile), sum];
}

/**
 * The winner's emblem in a burst of stars, or both emblems level.
 * @param {Snapshot} snapshot
 * @param {DuelGeometry} geometry
 */
function ending({ seats, winner, choices, rules }, { board }) {
  if (choices.square && !rules.shares_pile) return null; // It would hide the three in a row.
  const star = (/** @type {number} */ at) =>
    element("span", { class: "fd-star", style: `--turn:${at / STARS}turn` }, icon("star"));
  const shown =
    winner === null
      ? [emblem(seats[0].emblem), element("b", {}, "="), emblem(seats[1].emblem)]
      : [...Array.from({ length: STARS }, (_, at) => star(at)), emblem(seats[winner].emblem)];
  return laid(element("div", { class: "fd-ending" }, element("div", {}, ...shown)), board);
}

/**
 * @param {HTMLElement} node
 * @param {Rect} rect
 */
function laid(node, rect) {
  position(node, rect);
  return node;
}
