/** @import { App } from "../app.js" */
/** @import { Keeper } from "./keeper.js" */
/** @import { Day } from "../../storage/types.d.ts" */

import { button } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { phrase } from "../../ui/phrases.js";
import { calendar } from "./calendar.js";
import { dayInWords, FIRST_MONTH, markOf, streaksOf, today } from "./days.js";
import { figures, storageWarning, titleOf } from "./pieces.js";
import { openResult } from "./sharing.js";

/**
 * Today's challenge in the game that is on the table, and the days before it.
 * @param {App} app
 * @param {Keeper} keeper
 */
export function openDaily(app, keeper) {
  const now = today();
  const { days } = keeper.results;
  const { day: onTable, rules } = keeper.keeping.game;
  const { kind, isWon } = markOf(days, now);
  const { streak, best, won } = streaksOf(days, now);
  const play = (/** @type {Day} */ day) => {
    app.dialog.close();
    app.send({ do: "daily", day });
  };
  // The dialog may have been left open past midnight, so the date is read again.
  const playToday = () => play(today());
  const action = isWon
    ? button(phrase("Share result"), () => openResult(app, keeper, now), { icon: "share" })
    : button(kind === "t" ? phrase("Carry on") : phrase("Play today’s deal"), playToday, {
        icon: "play",
      });
  const words = {
    t: phrase("You have made a start. It can be won!"),
    w: phrase("You won it! There is a new one tomorrow."),
    s: phrase("You won it without hint or undo! There is a new one tomorrow."),
  }[kind];
  const hero = element(
    "div",
    { class: "ft-today fu-felt" },
    titleOf(keeper, rules, app.snapshot.rules.title),
    element("b", {}, dayInWords(now, { weekday: "long", day: "numeric", month: "long" })),
    element("span", {}, words ?? phrase("The same deal for everyone, and it can be won.")),
    action,
  );
  const first = onTable && onTable > FIRST_MONTH && onTable < now ? onTable : now;
  app.dialog.open(
    phrase("Daily challenge"),
    [
      storageWarning(keeper),
      element(
        "div",
        { class: "ft-daily" },
        hero,
        figures([
          [phrase("Day streak"), streak],
          [phrase("Best streak"), best],
          [phrase("Days won"), won],
        ]),
        calendar(days, now, first, play),
      ),
    ],
    { width: "wide" },
  );
}
