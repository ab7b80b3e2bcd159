/** @import { App } from "./app.js" */
/** @import { Target } from "./targets.js" */
/** @import { Backdrop, Drop, Geometry, Snapshot } from "./types.d.ts" */

import { phrase } from "../ui/phrases.js";
import { createWritingAbove, heightForAll, measureAll } from "./above-board.js";
import { installArrangement } from "./arrangement.js";
import { createCaptions } from "./captions.js";
import { installFelt } from "./felt.js";
import { overlap } from "./pointer.js";
import { fan, sceneOf } from "./scene.js";
import { isInSet, isWholeSet } from "./sets.js";
import { fitsPile, gather, tapPile, toPile } from "./taps.js";
import { targetsOf } from "./targets.js";

/**
 * Lays a solitaire on the felt.
 * @param {App} app
 */
export function installSolitaire(app) {
  installArrangement(app, (width, height) => heightForAll(app.snapshot, width, height));
  const writers = [createCaptions(app), createWritingAbove(app)];
  installFelt(app, {
    measure: (width, height) => measureAll(app.snapshot, width, height),
    scene: (geometry) => sceneOf(app, geometry),
    stops: (/** @type {Snapshot} */ before, geometry) =>
      fan(finishedPile(before, app.snapshot), geometry),
    backdrop: (geometry) => backdropOf(app.shown, geometry),
    targets: (geometry) => targetsOf(app, geometry),
    write: (geometry) => {
      for (const write of writers) write(geometry);
    },
    drop: (drop, geometry) => land(app, drop, geometry),
    key: (key, focused) => actionOf(app, key, focused),
  });
}

/**
 * The cards of the pile, if it cleared between these two snapshots.
 * @param {Snapshot} before
 * @param {Snapshot} after
 */
function finishedPile(before, after) {
  const newest = after.cleared.at(-1) ?? [];
  return after.cleared.length > before.cleared.length && newest.includes(before.pile[0])
    ? newest
    : [];
}

/**
 * @param {Snapshot} shown
 * @param {Geometry} geometry
 * @returns {Backdrop}
 */
function backdropOf(shown, { slots, talon, waste, cleared }) {
  const board = shown.rules.layout.kind === "pyramid" ? [] : slots;
  const spaces = shown.status === "won" ? [] : [...board, talon, waste, ...cleared];
  return { spaces: spaces.filter((rect) => rect !== null), talon: shown.talon };
}

/**
 * @param {App} app
 * @param {Drop} drop
 * @param {Geometry} geometry
 */
function land(app, { source, card, landed, onto }, geometry) {
  const { sets } = app.shown.rules;
  const dragged = [card, ...(onto?.card ? [onto.card] : [])];
  const withSelection = [...new Set([...app.selection, ...dragged])];
  const isJoining = isInSet(sets, withSelection) || !isInSet(sets, dragged);
  const cards = isJoining ? withSelection : dragged;
  if (onto?.key === "pile") {
    toPile(app, fitsPile(app, withSelection) ? withSelection : dragged);
  } else if (source.key === "talon" && onto?.key === "waste" && !isWholeSet(sets, cards)) {
    app.send({ do: "draw" });
  } else if (onto?.card || geometry.cleared.some((heap) => overlap(heap, landed) > 0)) {
    gather(app, cards);
  }
}

/**
 * @param {App} app
 * @param {string} key
 * @param {Target | undefined} focused
 */
function actionOf(app, key, focused) {
  if (key === "escape" && app.selection.length > 0) {
    return () => {
      app.selection = [];
      app.say(phrase("Nothing is selected."));
    };
  }
  if (key !== "p" || !app.shown.rules.has_pile) return undefined;
  const card = app.selection.length === 0 && focused?.card;
  return () => (card ? toPile(app, [card]) : tapPile(app));
}
