/** @import { App } from "./app.js" */

import { element } from "../ui/dom.js";
import { phrase } from "../ui/phrases.js";

/** @typedef {{ id: string, title: string, practises: string, thumbnail: string, chance?: string }} Entry */

/** @param {App} app */
export async function openPicker(app) {
  /** @type {{ games: Entry[] }} */
  const { games } = await app.link.ask({ do: "games" });
  const tile = (/** @type {Entry} */ game) => {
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
    );
  };
  const tiles = element("div", { class: "ft-tiles" }, ...games.map(tile));
  app.dialog.open(phrase("Choose a game"), [tiles], { width: "wide" });
}
