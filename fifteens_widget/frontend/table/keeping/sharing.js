/** @import { Day } from "../../storage/types.d.ts" */
/** @import { App } from "../app.js" */
/** @import { Links } from "../shapes.d.ts" */
/** @import { Keeper } from "./keeper.js" */

import { copyBox } from "../../ui/handing-over.js";
import { notice } from "../../ui/notices.js";
import { phrase, plural } from "../../ui/phrases.js";
import { addDays, dayInWords, markOf, streaksOf } from "./days.js";

/** @type {Record<string, string>} */
const SQUARES = { s: "⭐", w: "🟩", t: "🟧", ".": "⬜" };
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

const linkTo = (/** @type {string} */ query) => new URL(query, location.href).href;

/** @param {App} app */
export async function openLinks(app) {
  /** @type {Links} */
  const { deal, position } = await app.link.ask({ do: "links" });
  const isDaily = app.snapshot.keeping?.game.day;
  app.dialog.open(phrase("Share"), [
    copyBox(
      isDaily
        ? phrase("This daily challenge, from the start")
        : phrase("This deal, from the start"),
      linkTo(deal),
      phrase("Copy deal link"),
    ),
    position &&
      copyBox(
        phrase("This position, with the moves so far"),
        linkTo(position),
        phrase("Copy position link"),
      ),
    loopbackWarning(),
  ]);
}

/**
 * A day's result, with the week that led up to it, and nothing that gives the cards away.
 * @param {App} app
 * @param {Keeper} keeper
 * @param {Day} day
 */
export async function openResult(app, keeper, day) {
  /** @type {Links} */
  const { deal } = await app.link.ask({ do: "links", day });
  const { days } = keeper.results;
  const mark = markOf(days, day);
  const streak = mark.isOnTime ? streaksOf(days, day).streak : 0;
  const week = [-6, -5, -4, -3, -2, -1, 0].map((ago) => markOf(days, addDays(day, ago)).kind);
  const date = dayInWords(day, { day: "numeric", month: "long", year: "numeric" });
  const lines = [
    phrase("{game} daily challenge, {date}", { game: app.snapshot.rules.title, date }),
    mark.kind === "s" ? phrase("Won without hint or undo!") : phrase("Won!"),
    week.map((kind) => SQUARES[kind]).join("") +
      (streak > 1 ? ` ${plural("{count} day in a row", "{count} days in a row", streak)}` : ""),
    app.frame.isWhole && linkTo(deal),
  ];
  app.dialog.open(phrase("Share your result"), [
    copyBox(phrase("Your result"), lines.filter(Boolean).join("\n"), phrase("Copy result")),
    app.frame.isWhole && loopbackWarning(),
  ]);
}

function loopbackWarning() {
  const text = phrase("This page is served from your own computer, so its links work only here.");
  return LOOPBACK.test(location.hostname) && notice("warn", text);
}
