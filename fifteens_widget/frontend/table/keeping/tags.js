/** @import { App } from "../app.js" */
/** @import { Keeper } from "./keeper.js" */

import { mindStorage } from "../../storage/lasting.js";
import { element } from "../../ui/dom.js";
import { phrase } from "../../ui/phrases.js";
import { markOf, today } from "./days.js";
import { notKeeping } from "./pieces.js";
import { clockText } from "./stopwatch.js";

/**
 * The time, whatever keeps this game from counting, and any trouble with the browser's storage.
 * @param {App} app
 * @param {Keeper} keeper
 * @returns {() => void} brings the time up to date
 */
export function showTags(app, keeper) {
  const { store, frame } = app;
  const warning = element("span", { "data-tone": "warn", "aria-live": "polite" });
  const timer = element("span", { role: "timer", "aria-label": phrase("Time") });
  app.areas.notice.append(element("div", { class: "ft-margin" }, warning, timer));
  const tick = () => {
    timer.textContent = keeper.preferences.timer ? clockText(keeper.stopwatch.seconds) : "";
    timer.hidden = !keeper.preferences.timer;
  };
  app.onRender(tick);

  app.onChange(
    () => keeper.isSettled && [keeper.keeping.game, app.isWatching, store.isKeeping],
    (isSettled) => {
      const text = isSettled ? whyNotCounted(app, keeper) : "";
      if (text !== warning.textContent) warning.textContent = text;
    },
  );
  app.onChange(
    () => [store.isKeeping, store.hasSetAside],
    ([isKeeping, hasSetAside]) => {
      const aside = phrase(
        "Some of what was kept could not be read, so it has been set aside. See Your progress in the menu.",
      );
      if (isKeeping) frame.notices.hide("not-kept");
      else frame.notices.once("not-kept", notKeeping(), { tone: "warn" });
      if (hasSetAside) frame.notices.once("set-aside", aside, { tone: "warn" });
    },
  );
  // A notice moves the cards, so this one waits for a game to end, or to be brought back.
  app.onChange(
    () => keeper.isSettled && [app.snapshot.key, keeper.keeping.game.is_over],
    (isSettled) =>
      isSettled && keeper.keeping.game.moves > 0 && !app.snapshot.is_guided && mindStorage(app),
  );
  return tick;
}

/**
 * @param {App} app
 * @param {Keeper} keeper
 */
function whyNotCounted(app, keeper) {
  const { id, game } = keeper.keeping;
  if (!app.store.isKeeping) return phrase("Nothing is being kept");
  if (game.help.coach) return phrase("This game will not count: the coach has played");
  if (game.head_start) return phrase("This game will not count: it began in a link");
  if (game.status === "won") return "";
  if (app.isWatching) return phrase("If the coach plays, this game will not count");
  const { recent, days } = keeper.results;
  if (recent.some((result) => result.id === id && result.outcome === "won")) {
    return phrase("This deal will not count a second time");
  }
  const isLate = game.day && game.day < today() && !markOf(days, game.day).isOnTime;
  return isLate ? phrase("A past day will not count towards your day streak") : "";
}
