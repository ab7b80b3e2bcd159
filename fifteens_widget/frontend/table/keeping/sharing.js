/** @import { App } from "../app.js" */
/** @import { Keeper } from "./keeper.js" */
/** @import { Day } from "../../storage/types.d.ts" */

import { button } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { linkTo } from "./address.js";
import { addDays, dayInWords, markOf, streaksOf } from "./days.js";
import { banner, counted } from "./pieces.js";

/** @type {Record<string, string>} */
const SQUARES = { s: "⭐", w: "🟩", t: "🟧", ".": "⬜" };
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** @param {App} app */
export async function openLinks(app) {
  /** @type {{ deal: string, position: string | false }} */
  const { deal, position } = await app.link.ask({ do: "links" });
  app.dialog.open("Share", [
    copyBox("This deal, from the start", linkTo(deal), "Copy deal link"),
    position &&
      copyBox("This position, with the moves so far", linkTo(position), "Copy position link"),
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
  /** @type {{ game: string }} */
  const { game } = await app.link.ask({ do: "links" });
  const { days } = keeper.results;
  const mark = markOf(days, day);
  const streak = mark.isOnTime ? streaksOf(days, day).streak : 0;
  const week = [-6, -5, -4, -3, -2, -1, 0].map((ago) => markOf(days, addDays(day, ago)).kind);
  const date = dayInWords(day, { day: "numeric", month: "long", year: "numeric" });
  const lines = [
    `${app.snapshot.rules.title} daily challenge, ${date}`,
    mark.kind === "s" ? "Won without hint or undo!" : "Won!",
    week.map((kind) => SQUARES[kind]).join("") +
      (streak > 1 ? ` ${counted(streak, "day")} in a row` : ""),
    app.snapshot.page.is_whole && linkTo(`${game}&daily=${day}`),
  ];
  app.dialog.open("Share your result", [
    copyBox("Your result", lines.filter(Boolean).join("\n"), "Copy result"),
    app.snapshot.page.is_whole && loopbackWarning(),
  ]);
}

function loopbackWarning() {
  return (
    LOOPBACK.test(location.hostname) &&
    banner("warn", "This page is served from your own computer, so its links work only here.")
  );
}

/**
 * @param {string} label
 * @param {string} text
 * @param {string} action
 */
function copyBox(label, text, action) {
  const rows = text.includes("\n") ? 6 : 2;
  const box = element("textarea", { readonly: true, rows, spellcheck: "false" }, text);
  const outcome = element("span", { "aria-live": "polite" });
  const copy = async () => {
    outcome.textContent = (await copyFrom(box)) ? "Copied." : "Selected. Copy it from the box.";
  };
  // Cancelling the device's own sheet rejects, and needs no answer.
  const send = () => navigator.share({ text }).catch(() => {});
  return element(
    "div",
    { class: "ft-copy" },
    element("label", {}, label, box),
    element(
      "div",
      {},
      button(action, copy, { icon: "copy", kind: "primary" }),
      "share" in navigator && button("Send", send, { icon: "share" }),
      outcome,
    ),
  );
}

/**
 * A classroom's plain http address has no Clipboard API, but the older command works there.
 * @param {HTMLTextAreaElement} box
 */
async function copyFrom(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    box.focus();
    box.setSelectionRange(0, box.value.length);
    return document.execCommand("copy");
  }
}
