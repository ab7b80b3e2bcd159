/** @import { App } from "../app.js" */

import { button, toggle } from "../../ui/buttons.js";
import { element, setAttribute } from "../../ui/dom.js";
import { openDaily } from "./daily-sheet.js";
import { openData } from "./data-sheet.js";
import { dayInWords, markOf, today } from "./days.js";
import { Keeper } from "./keeper.js";
import { NOT_KEEPING } from "./pieces.js";
import { openLinks, openResult } from "./sharing.js";
import { createSounds } from "./sounds.js";
import { openStatistics } from "./statistics-sheet.js";
import { clockText } from "./stopwatch.js";

const TICK_MS = 500;
const SET_ASIDE =
  "Some of what was kept could not be read, so it has been set aside. See Your progress in the menu.";

/**
 * Everything that is kept in the player's browser. A table that does not remember has sounds only.
 * @param {App} app
 */
export function installKeeping(app) {
  if (!app.snapshot.keeping) {
    let isOn = false;
    offerSounds(
      app,
      () => isOn,
      (on) => {
        isOn = on;
      },
    );
    return;
  }
  const keeper = new Keeper(app);
  app.nameOfDeal = () => {
    const { day } = keeper.keeping.game;
    return day && `Daily, ${dayInWords(day, { day: "numeric", month: "short" })}`;
  };
  offerSounds(
    app,
    () => keeper.preferences.sounds,
    (sounds) => keeper.prefer({ sounds }),
  );
  fillMenu(app, keeper);
  showTimerAndWarnings(app, keeper);
  if (app.snapshot.host.controls === "all") showShortcuts(app, keeper);
}

/**
 * @param {App} app
 * @param {() => boolean} isOn
 * @param {(isOn: boolean) => void} turn
 */
function offerSounds(app, isOn, turn) {
  const playSample = createSounds(app, isOn);
  app.menu.add("Settings", () =>
    toggle("Sounds", isOn(), (on) => {
      turn(on);
      playSample();
    }),
  );
}

/**
 * @param {App} app
 * @param {Keeper} keeper
 */
function fillMenu(app, keeper) {
  const { menu } = app;
  const canLink = () => app.snapshot.page.is_whole && app.snapshot.deal !== null;
  menu.add("Play", () => menu.row("Daily challenge", "calendar", () => openDaily(app, keeper)));
  menu.add("Play", () => menu.row("Statistics", "chart", () => openStatistics(app, keeper)));
  menu.add("Play", () => canLink() && menu.row("Share this deal", "share", () => openLinks(app)));
  menu.add("Settings", () =>
    toggle("Timer", keeper.preferences.timer, (timer) => keeper.prefer({ timer })),
  );
  menu.add("More", () => menu.row("Your progress", "download", () => openData(app, keeper)));
}

/**
 * The ways to the challenge and the statistics that need no menu.
 * @param {App} app
 * @param {Keeper} keeper
 */
function showShortcuts(app, keeper) {
  const daily = button("Daily challenge", () => openDaily(app, keeper), {
    icon: "calendar",
    kind: "quiet",
  });
  const statistics = button("Statistics", () => openStatistics(app, keeper), {
    icon: "chart",
    kind: "quiet",
  });
  const share = button(
    "Share result",
    () => openResult(app, keeper, keeper.keeping.game.day ?? today()),
    { icon: "share" },
  );
  share.classList.add("ft-share-win");
  app.shortcuts.append(daily, statistics);

  let shownFor = "";
  const update = () => {
    const { day, status, help, rules } = keeper.keeping.game;
    const key = [app.snapshot.key, status, rules, today()].join();
    if (key === shownFor) return;
    shownFor = key;
    const { days } = keeper.results;
    setAttribute(daily, "data-waiting", !markOf(days, today()).isWon);
    if (day && status === "won" && !help.coach && markOf(days, day).isWon) {
      app.areas.felt.append(share);
    } else {
      share.remove();
    }
  };
  app.onRender(update);
  everyTick(app, update);
}

/**
 * @param {App} app
 * @param {Keeper} keeper
 */
function showTimerAndWarnings(app, keeper) {
  const { store } = keeper;
  const warning = element("span", { class: "ft-not-kept" }, "Nothing is being kept");
  const timer = element("span", { role: "timer", "aria-label": "Time" });
  app.areas.notice.append(element("div", { class: "ft-margin" }, warning, timer));
  const tick = () => {
    timer.hidden = !keeper.preferences.timer;
    if (!timer.hidden) timer.textContent = clockText(keeper.stopwatch.seconds);
  };
  everyTick(app, tick);

  const said = new Set();
  app.onRender(() => {
    tick();
    warning.hidden = store.isKeeping;
    const trouble = store.isKeeping ? store.hasSetAside && SET_ASIDE : NOT_KEEPING;
    // It waits for a quiet moment, rather than talk over a win or a refusal.
    const isQuiet = ["deal", "move"].includes(app.snapshot.notice.event) && keeper.isSettled;
    if (!trouble || !isQuiet || said.has(trouble)) return;
    said.add(trouble);
    app.say(trouble, "refused");
  });
}

/**
 * @param {App} app
 * @param {() => void} action
 */
function everyTick(app, action) {
  const ticking = setInterval(action, TICK_MS);
  app.signal.addEventListener("abort", () => clearInterval(ticking));
}
