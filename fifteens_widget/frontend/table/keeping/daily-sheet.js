/** @import { App } from "../app.js" */
/** @import { Keeper } from "./keeper.js" */
/** @import { Day } from "../../storage/types.d.ts" */

import { button } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { calendar } from "./calendar.js";
import { dayInWords, FIRST_MONTH, markOf, streaksOf, today } from "./days.js";
import { figures, storageWarning } from "./pieces.js";
import { openResult } from "./sharing.js";

/** @type {Record<string, string>} */
const WORDS = {
  ".": "The same deal for everyone, and it can be won.",
  t: "You have made a start. It can be won!",
  w: "You won it! There is a new one tomorrow.",
  s: "You won it without hint or undo! There is a new one tomorrow.",
};

/**
 * Today's challenge in the game that is on the table, and the days before it.
 * @param {App} app
 * @param {Keeper} keeper
 */
export function openDaily(app, keeper) {
  const now = today();
  const { days } = keeper.results;
  const { day: onTable, status, help } = keeper.keeping.game;
  const { kind, isWon } = markOf(days, now);
  const { streak, best, won } = streaksOf(days, now);
  const play = (/** @type {Day} */ day) => {
    app.dialog.close();
    if (day !== onTable || status === "won" || help.coach) keeper.playDaily(day);
  };
  // The sheet may have been left open past midnight, so the date is read again.
  const playToday = () => play(today());
  const action = isWon
    ? button("Share result", () => openResult(app, keeper, now), { icon: "share" })
    : button(kind === "t" ? "Carry on" : "Play today’s deal", playToday, { icon: "play" });
  const hero = element(
    "div",
    { class: "ft-today" },
    element("small", {}, app.snapshot.rules.title),
    element("strong", {}, dayInWords(now, { weekday: "long", day: "numeric", month: "long" })),
    element("span", {}, WORDS[kind]),
    action,
  );
  const first = onTable && onTable > FIRST_MONTH && onTable < now ? onTable : now;
  app.dialog.open("Daily challenge", [
    storageWarning(keeper),
    element(
      "div",
      { class: "ft-daily" },
      hero,
      figures([
        ["Day streak", streak],
        ["Best streak", best],
        ["Days won", won],
      ]),
      calendar(days, now, first, play),
    ),
  ]);
}
