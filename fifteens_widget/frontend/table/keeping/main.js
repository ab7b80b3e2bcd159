/** @import { App } from "../app.js" */

import { attempt } from "../../storage/store.js";
import { button, toggle } from "../../ui/buttons.js";
import { phrase } from "../../ui/phrases.js";
import { openBests, showNewBest } from "./bests.js";
import { openDaily } from "./daily-dialog.js";
import { dailyName, markOf, today } from "./days.js";
import { Keeper } from "./keeper.js";
import { ProgressDialog } from "./progress-dialog.js";
import { bestsOf } from "./results.js";
import { openLinks, openResult } from "./sharing.js";
import { createSounds } from "./sounds.js";
import { openStatistics } from "./statistics-dialog.js";
import { showTags } from "./tags.js";
import { offerUnfinished } from "./unfinished.js";

const TICK_MS = 500;

/**
 * Everything that is kept in the player's browser. A table that does not remember has sounds only.
 * @param {App} app
 */
export function installKeeping(app) {
  const keeper = app.snapshot.keeping && new Keeper(app);
  const unkept = { sounds: false };
  const hasSounds = () => (keeper?.preferences ?? unkept).sounds;
  const playSample = createSounds(app, hasSounds, () => {
    const { talon, cleared, pile } = app.snapshot;
    return [talon.count, cleared.length, pile];
  });
  app.menu.add("Settings", () =>
    toggle(phrase("Sounds"), hasSounds(), (sounds) => {
      unkept.sounds = sounds;
      keeper?.prefer({ sounds });
      playSample();
    }),
  );
  if (!keeper) return;
  app.nameOfDeal = () => keeper.keeping.game.day && dailyName(keeper.keeping.game.day);
  app.achieved = () => ({
    solved: keeper.shelf.solved,
    bests: bestsOf(keeper.shelf.results("fifteens")),
  });
  showNewBest(app, keeper);
  offerUnfinished(app, keeper);
  fillMenu(app, keeper);
  if (app.frame.isWhole) followInAddressBar(app, keeper);
  if (app.snapshot.host.controls === "all") showShortcuts(app, keeper);
  const ticking = setInterval(showTags(app, keeper), TICK_MS);
  app.signal.addEventListener("abort", () => clearInterval(ticking));
}

/**
 * @param {App} app
 * @param {Keeper} keeper
 */
function fillMenu(app, keeper) {
  const { menu } = app;
  const progress = new ProgressDialog(app, keeper);
  const canLink = () => app.frame.isWhole && app.snapshot.deal !== null;
  const isAnothers = () => keeper.keeping.game.help.coach || keeper.keeping.game.head_start !== "";
  const startOver = () => app.send({ do: "start-over" });
  menu.add(
    "Play",
    () => isAnothers() && menu.row(phrase("Start again by myself"), "restart", startOver),
  );
  menu.add("Play", () =>
    menu.row(phrase("Daily challenge"), "calendar", () => openDaily(app, keeper)),
  );
  menu.add("Play", () =>
    menu.row(phrase("Statistics"), "chart", () => openStatistics(app, keeper)),
  );
  menu.add("Play", () => menu.row(phrase("Personal bests"), "star", () => openBests(app, keeper)));
  menu.add(
    "Play",
    () => canLink() && menu.row(phrase("Share this deal"), "share", () => openLinks(app)),
  );
  menu.add("Settings", () =>
    toggle(phrase("Timer"), keeper.preferences.timer, (timer) => keeper.prefer({ timer })),
  );
  menu.add("More", () => menu.row(phrase("Your progress"), "download", () => progress.open()));
}

/**
 * Name the game on the table, without adding a step for the Back button.
 * @param {App} app
 * @param {Keeper} keeper
 */
function followInAddressBar(app, keeper) {
  const query = () => {
    const { game, address, address_today: addressToday } = keeper.keeping;
    // A bookmark of today's challenge should open tomorrow's tomorrow.
    return keeper.isSettled
      ? (game.puzzle ?? game.day) === today()
        ? addressToday
        : address
      : null;
  };
  app.onChange(query, (search) => {
    if (search === null) return;
    const url = Object.assign(new URL(location.href), { search });
    // Safari refuses after a hundred changes in quick succession, and so does a sandboxed frame.
    attempt(() => history.replaceState(history.state, "", url));
  });
}

/**
 * The ways to the challenge and the statistics that need no menu.
 * @param {App} app
 * @param {Keeper} keeper
 */
function showShortcuts(app, keeper) {
  const kind = "quiet";
  const daily = button(phrase("Daily challenge"), () => openDaily(app, keeper), {
    icon: "calendar",
    kind,
  });
  const statistics = button(phrase("Statistics"), () => openStatistics(app, keeper), {
    icon: "chart",
    kind,
  });
  const share = button(
    phrase("Share result"),
    () => openResult(app, keeper, keeper.keeping.game.day ?? today()),
    { icon: "share", attributes: { class: "ft-share-win" } },
  );
  app.shortcuts.append(daily, statistics);
  app.onChange(
    () => [keeper.isSettled, app.snapshot.key, app.snapshot.status, today()],
    () => {
      const { day, status, help } = keeper.keeping.game;
      const { days } = keeper.results;
      daily.toggleAttribute("data-waiting", !markOf(days, today()).isWon);
      const isEarned = day && status === "won" && !help.coach && markOf(days, day).isWon;
      if (isEarned) app.areas.felt.append(share);
      else share.remove();
    },
  );
}
