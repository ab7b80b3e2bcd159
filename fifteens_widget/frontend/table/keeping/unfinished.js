/** @import { App } from "../app.js" */
/** @import { Keeper, Shelved } from "./keeper.js" */

import { button } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { locale, phrase, plural } from "../../ui/phrases.js";
import { dailyName } from "./days.js";
import { titleOf } from "./pieces.js";
import { isUnfinished } from "./shelf.js";
import { puzzleName } from "./solved.js";

/**
 * The games that were left half way: listed from the menu and the picker, and marked on its tiles.
 * @param {App} app
 * @param {Keeper} keeper
 */
export function offerUnfinished(app, keeper) {
  const others = () =>
    keeper.shelf.games.filter(({ id, kept }) => id !== keeper.keeping.id && isUnfinished(kept));
  const open = () => {
    const list = element("div", { class: "ft-games" }, ...others().map(row));
    app.dialog.open(phrase("Unfinished games"), [list]);
  };

  /** @param {Shelved} found */
  function row({ id, kept }) {
    const { deal, rules } = headOf(kept.save);
    const onclick = () => {
      app.dialog.close();
      keeper.carryOn({ id, kept: keeper.shelf.game(id) ?? kept });
    };
    const deck = kept.puzzle ? puzzleName(kept.puzzle) : phrase("Own deck");
    const name = deal ? phrase("Deal {deal}", { deal }) : deck;
    const moves = plural("{count} move", "{count} moves", kept.moves);
    const when = new Date(kept.at).toLocaleDateString(locale(), { day: "numeric", month: "short" });
    return element(
      "button",
      { type: "button", class: "fu-panel", onclick },
      titleOf(keeper, kept.rules, String(rules?.title ?? "")),
      element("small", {}, when),
      element("span", {}, `${kept.day ? dailyName(kept.day) : name} · ${moves}`),
    );
  }

  app.menu.add(
    "Play",
    () => others().length > 0 && app.menu.row(phrase("Unfinished games"), "list", open),
  );
  app.unfinished = () => {
    const games = others();
    const label = phrase("Unfinished games ({count})", { count: games.length });
    return {
      rules: games.flatMap(({ kept }) => (kept.puzzle ? [] : kept.rules)),
      list: games.length > 0 && button(label, open, { icon: "list" }),
    };
  };
}

/**
 * @param {string} save
 * @returns {{ deal?: string, rules?: { title?: string } }}
 */
function headOf(save) {
  try {
    return JSON.parse(save) ?? {};
  } catch {
    return {}; // Choosing it has it set aside.
  }
}
