/** @import { Stage } from "../../link/screen.js" */
/** @import { Command, DuelApp, Snapshot } from "./types.d.ts" */

import { screen } from "../../link/screen.js";
import { toggle } from "../../ui/buttons.js";
import { Hand } from "../../ui/hand.js";
import { isReadingAloud, Narrator } from "../../ui/narrator.js";
import { phrase } from "../../ui/phrases.js";
import { App } from "../app.js";
import { installArrangement } from "../arrangement.js";
import { installFelt } from "../felt.js";
import { heightFor } from "../geometry.js";
import { Shelf } from "../keeping/shelf.js";
import { createSounds } from "../keeping/sounds.js";
import { installNotice } from "../notice.js";
import { installTools } from "../toolbar.js";
import { installChoosing } from "./choosing.js";
import { measureDuel } from "./seating.js";
import { duelSurface, foreseeTurn } from "./surface.js";

const ROBOT_WAITS_MS = 900;
const ROBOT_WAITS_FOR_PILE_MS = 2400;
const TIMES_LONGER_ALOUD = 2.5;

/**
 * Fills `stage.host`, which has to have a height of its own.
 * @param {Stage<Snapshot, Command>} stage
 * @param {() => void} [chooseGame] opens the picker, where there is one
 */
export function showDuel(stage, chooseGame) {
  const app = new App(stage, foreseeTurn);
  app.root.classList.add("fd-duel");
  installChoosing(app, chooseGame);
  installNotice(app);
  installTools(app, () => {
    const { player, is_robots_turn: isRobots } = app.snapshot;
    return { hint: player !== null && !isRobots, draw: null };
  });
  installArrangement(app, (width, height) =>
    heightFor((tall) => measureDuel(app.snapshot, width, tall).slots[0].width, height),
  );
  installFelt(app, duelSurface(app));
  installRobot(app);
  installDuelSounds(app);
  installGuide(app);
  app.render();
}

/**
 * Python could answer at once, but a child needs time to see their own move first.
 * @param {DuelApp} app
 */
function installRobot(app) {
  let timer = 0;
  app.signal.addEventListener("abort", () => clearTimeout(timer));
  app.onChange(
    () =>
      app.snapshot.is_robots_turn && app.link.isAnswering && [app.snapshot.key, app.snapshot.moves],
    (isDue) => {
      clearTimeout(timer);
      const { rules, pile, moves } = app.snapshot;
      const isPileLeaving = rules.shares_pile && pile.length === 0 && moves > 0;
      const wait = isPileLeaving ? ROBOT_WAITS_FOR_PILE_MS : ROBOT_WAITS_MS;
      const patience = isReadingAloud() ? TIMES_LONGER_ALOUD : 1;
      if (isDue) timer = setTimeout(() => app.send({ do: "reply" }), wait * patience);
    },
  );
}

/**
 * For a child who cannot read: a voice, and a hand that shows what to tap the first time.
 * @param {DuelApp} app
 */
function installGuide(app) {
  const narrator = new Narrator(app.frame, app.signal);
  const hand = new Hand(app.frame, app.signal);
  app.onRender(() => {
    const { text, actions } = app.remark ?? app.snapshot.notice;
    const offers = app.snapshot.is_robots_turn ? [] : actions.map(({ label }) => label);
    narrator.read(text, app.snapshot.pile_sum.note, ...offers);
  });
  app.onChange(
    () => [
      app.snapshot.rules.id,
      app.snapshot.awaits_call,
      app.snapshot.lit,
      app.snapshot.can_undo,
    ],
    () => {
      const { rules, awaits_call: awaitsCall, lit } = app.snapshot;
      const cards = (/** @type {string[]} */ ids) =>
        ids.flatMap((id) => app.root.querySelector(`[data-card="${id}"]`) ?? []);
      if (lit.length > 0) hand.point(() => cards(lit));
      else if (awaitsCall)
        hand.introduce("duel:call", () => app.areas.notice.querySelectorAll("button"));
      else if (app.snapshot.can_undo) hand.hide();
      else hand.introduce(`game:${rules.id}`, () => cards(app.snapshot.fits));
    },
  );
}

/**
 * One switch serves every game that remembers.
 * @param {DuelApp} app
 */
function installDuelSounds(app) {
  const shelf = app.snapshot.host.remember ? new Shelf(app.store) : null;
  let isOn = shelf?.settings.sounds ?? false;
  const playSample = createSounds(
    app,
    () => isOn,
    () => app.snapshot.moves,
  );
  app.menu.add("Settings", () =>
    toggle(phrase("Sounds"), isOn, (sounds) => {
      isOn = sounds;
      shelf?.changeSettings({ sounds });
      playSample();
    }),
  );
}

export default screen((/** @type {Stage<Snapshot, Command>} */ stage) => {
  stage.host.classList.toggle("ft-cell", !stage.frame.isWhole);
  showDuel(stage);
});
