// For a player who does not read: a hand that shows what to tap, and a voice.

/** @import { App } from "./app.js" */
/** @import { CardId, Snapshot } from "./types.d.ts" */

import { Hand } from "../ui/hand.js";
import { Narrator } from "../ui/narrator.js";
import { firstSetAmong } from "./sets.js";

/** @param {App} app */
export function installHand(app) {
  const hand = new Hand(app.frame, app.signal);
  /** @type {(cards: (CardId | undefined)[]) => Element[]} */
  const buttonsOf = (cards) =>
    app.dialog.isOpen || app.root.hasAttribute("data-resuming")
      ? []
      : cards.flatMap((card) => app.root.querySelector(`[data-card="${card}"]`) ?? []);
  const nextGuided = () => app.shown.lit.filter((card) => app.shown.free.includes(card));

  app.onChange(
    () => [app.snapshot.key, app.snapshot.is_guided, app.snapshot.can_undo],
    () => {
      const { is_guided: isGuided, can_undo: isBegun, rules, puzzle } = app.snapshot;
      // In a puzzle, any set but one would mislead.
      if (isGuided) {
        hand.point(() => buttonsOf([nextGuided().find((card) => !app.selection.includes(card))]));
      } else if (puzzle || isBegun) hand.hide();
      else hand.introduce(`game:${rules.id}`, () => buttonsOf(aSetOnOffer(app.shown)));
    },
  );
}

/** @param {Snapshot} shown */
function aSetOnOffer({ rules, free }) {
  return firstSetAmong([...rules.sets, ...rules.pile_sets], free);
}

/** @param {App} app */
export function installVoice(app) {
  const narrator = new Narrator(app.frame, app.signal);
  app.onRender(() => {
    if (app.box.hidden || app.root.hasAttribute("data-resuming")) return;
    const { notice, team, readout } = app.snapshot;
    const { text } = app.remark ?? notice;
    const offers = notice.actions.map(({ label }) => label);
    narrator.read(text, readout.spoken, team?.text, ...offers);
  });
}
