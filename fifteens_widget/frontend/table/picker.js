/** @import { App } from "./app.js" */
/** @import { GameTile } from "./types.d.ts" */

import { element } from "../ui/dom.js";
import { phrase } from "../ui/phrases.js";

/** @param {App} app */
export async function openPicker(app) {
  /** @type {{ games: GameTile[] }} */
  const { games } = await app.link.ask({ do: "games" });
  const unfinished = app.unfinished();
  const tile = (/** @type {GameTile} */ game) => {
    const isCurrent = game.id === app.snapshot.rules.id;
    const onclick = () => {
      app.dialog.close();
      if (!isCurrent) app.send({ do: "new", game: game.id });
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
  const tiles = element("div", { class: "ft-tiles" }, ...games.map(tile));
  app.dialog.open(phrase("Choose a game"), [unfinished.list, tiles], { width: "wide" });
}
