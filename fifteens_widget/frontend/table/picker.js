/** @import { App } from "./app.js" */
/** @import { GameTile } from "./types.d.ts" */

import { element } from "../ui/dom.js";
import { phrase } from "../ui/phrases.js";
import { challengeButtons } from "./challenges.js";

/** @param {App} app */
export async function openPicker(app) {
  /** @type {{ games: GameTile[], duels: GameTile[] }} */
  const { games, duels } = await app.link.ask({ do: "games" });
  const unfinished = app.unfinished();
  const { duel } = app.snapshot.parts;
  const tile = (/** @type {GameTile} */ game) => {
    const isCurrent = game.id === (duel ?? app.snapshot).rules.id;
    const onclick = () => {
      app.dialog.close();
      if (duels.includes(game)) app.send({ do: "duel", game: game.id });
      else if (game.id !== app.snapshot.rules.id) app.send({ do: "new", game: game.id });
    };
    return element(
      "button",
      { type: "button", class: "ft-tile", "aria-current": isCurrent, onclick },
      element("img", { alt: "", src: `data:image/svg+xml,${encodeURIComponent(game.thumbnail)}` }),
      element("strong", {}, game.title),
      element("span", {}, game.practises),
      game.chance && element("small", {}, game.chance),
      !isCurrent &&
        unfinished.rules.includes(game.id) &&
        element("b", { class: "ft-carry-on" }, phrase("Carry on")),
    );
  };
  const tiles = (/** @type {GameTile[]} */ some) =>
    element("div", { class: "ft-tiles" }, ...some.map(tile));
  const ways = element("div", { class: "ft-more-ways" }, ...challengeButtons(app), unfinished.list);
  const forOne = element("div", {}, ways, tiles(games));
  const leaveDuel = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.closest("button") && app.send({ do: "duel", game: null });
  if (duel) forOne.addEventListener("click", leaveDuel, { capture: true });
  const forTwo = [element("h3", {}, phrase("Games for two")), tiles(duels)];
  app.dialog.open(phrase("Choose a game"), [forOne, ...forTwo], { width: "wide" });
}
