/** @import { Target } from "../targets.js" */
/** @import { CardId, Placement, Scene, Surface } from "../types.d.ts" */
/** @import { Command, DuelApp, DuelGeometry, Snapshot } from "./types.d.ts" */

import { digitOf } from "../../ui/keys.js";
import { phrase } from "../../ui/phrases.js";
import { rankOf } from "../card-ids.js";
import { overlap } from "../pointer.js";
import { carried, fan, place } from "../scene.js";
import { measureDuel } from "./seating.js";
import { createSides } from "./sides.js";

/** Long enough for both players to check the sum. */
const PILE_RESTS_MS = 1100;

/**
 * @param {DuelApp} app
 * @returns {Surface<DuelGeometry>}
 */
export function duelSurface(app) {
  return {
    measure: (width, height) => measureDuel(app.snapshot, width, height),
    scene: (geometry) => carried(sceneOfDuel(app.shown, geometry), app.drags),
    stops: (/** @type {Snapshot} */ before, geometry) => stopsOf(before, app.snapshot, geometry),
    backdrop: ({ slots, sides }) => ({
      spaces: [...slots, ...sides.flatMap(({ places }) => places)],
      talon: { count: app.shown.talon, top: null, waits: false },
    }),
    targets: (geometry) => duelTargets(app, geometry),
    write: createSides(app),
    // Anywhere off the board will do: only one place could be meant.
    drop({ card, landed }, { board }) {
      if (overlap(board, landed) < (landed.width * landed.height) / 2) playCard(app, card);
    },
    key: (key, focused) => duelKey(app, key, focused),
  };
}

/**
 * A card that fits moves at once, however slow the link. Python says what comes of it.
 * @param {Snapshot} snapshot
 * @param {Command[]} pending
 * @returns {Snapshot}
 */
export function foreseeTurn(snapshot, [command]) {
  if (command?.do !== "play" || !snapshot.fits.includes(command.card)) return snapshot;
  const { card } = command;
  const { rules, board, pile, seats, player } = snapshot;
  const rest = { ...snapshot, lit: [], board: board.map((each) => (each === card ? null : each)) };
  if (rules.shares_pile) return { ...rest, pile: [...pile, card] };
  const held = seats.map((seat, at) =>
    at === player ? { ...seat, hand: [...seat.hand, card] } : seat,
  );
  return { ...rest, seats: held };
}

/**
 * @param {DuelApp} app
 * @param {CardId} card
 */
function playCard(app, card) {
  if (app.holds(() => playCard(app, card), true)) return;
  if (app.snapshot.board.includes(card)) app.send({ do: "play", card });
}

/**
 * @param {Snapshot} shown
 * @param {DuelGeometry} geometry
 * @returns {Scene}
 */
function sceneOfDuel(shown, geometry) {
  /** @type {Scene} */
  const scene = new Map();
  for (const [at, { hand, piles }] of shown.seats.entries()) {
    const heaps = shown.rules.shares_pile ? piles : hand.map((card) => [card]);
    const turn = shown.rules.shares_pile ? 0 : 1; // A pile that is won lies face down.
    for (const [index, heap] of heaps.entries()) {
      for (const card of heap) {
        const mark = shown.fifteen.includes(card) ? "selected" : undefined;
        scene.set(card, { ...place(geometry.sides[at].places[index], "cleared"), mark, turn });
      }
    }
  }
  for (const [slot, card] of shown.board.entries()) {
    if (card)
      scene.set(card, { ...place(geometry.slots[slot], "board"), mark: markOf(shown, card) });
  }
  return new Map([...scene, ...fan(shown.pile, geometry)]);
}

/**
 * Cards that do not fit are dimmed only if the total is on show, since that gives it away.
 * @param {Snapshot} shown
 * @param {CardId} card
 * @returns {Placement["mark"]}
 */
function markOf({ lit, free, fits, choices, player }, card) {
  if (lit.length > 0 || player === null) return lit.includes(card) ? "hinted" : "unlit";
  if (!free.includes(card)) return "covered";
  return choices.show_sum && !fits.includes(card) ? "unlit" : undefined;
}

/**
 * A pile that has just been decided rests on the mat before it goes to its winner.
 * @param {Snapshot} before
 * @param {Snapshot} after
 * @param {DuelGeometry} geometry
 * @returns {Scene}
 */
function stopsOf(before, after, geometry) {
  const won = after.seats.flatMap(({ piles }, at) => piles.slice(before.seats[at].piles.length));
  const stops = [...fan(won.length === 1 ? won[0] : [], geometry)];
  return new Map(stops.map(([card, stop]) => [card, { ...stop, rest: PILE_RESTS_MS }]));
}

/**
 * @param {DuelApp} app
 * @param {DuelGeometry} geometry
 * @returns {Target[]}
 */
function duelTargets(app, { slots, pile }) {
  const { board, names, player, pile_sum: sum } = app.shown;
  /** @type {Target[]} */
  const targets = board.map((card, slot) => ({
    key: `slot-${slot}`,
    rect: slots[slot],
    card: card ?? undefined,
    label: card ? names[card] : phrase("Empty space"),
    isLive: card !== null && player !== null,
    press: () => card && player !== null && playCard(app, card),
  }));
  if (!pile) return targets;
  const contents = [sum.text, sum.note].filter(Boolean).join(", ");
  const label = contents ? phrase("Pile, {contents}", { contents }) : phrase("Pile, empty");
  const press = () => app.shown.free.length > 0 && app.say(phrase("Tap a card first."));
  return [...targets, { key: "pile", rect: pile, label, isLive: player !== null, press }];
}

/**
 * @param {DuelApp} app
 * @param {string} key
 * @param {Target | undefined} focused
 */
function duelKey(app, key, focused) {
  const { board, awaits_call: awaitsCall, rules } = app.shown;
  if (awaitsCall && ["y", "n"].includes(key)) {
    return () => app.send({ do: "call", claim: key === "y" });
  }
  const numbered = board.find((card) => card && rankOf(card) === digitOf(key));
  const card = key === "p" && rules.shares_pile ? focused?.card : numbered;
  return card ? () => playCard(app, card) : undefined;
}
