/** @import { App } from "./app.js" */
/** @import { CardId } from "./types.d.ts" */

import { button } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { phrase } from "../ui/phrases.js";
import { BLEED, Sprites } from "./sprites.js";

const CARD_WIDTH = 30;

/** @typedef {{ move: number, cards: CardId[], text: string }} MadeSet */

/** @param {App} app */
export async function openReview(app) {
  /** @type {{ text: string, mistake: number | null, sets: MadeSet[] }} */
  const { text, mistake, sets } = await app.link.ask({ do: "review" });
  const sprites = new Sprites(app.snapshot.settings, devicePixelRatio);
  const picture = (/** @type {CardId} */ card) =>
    element("img", {
      alt: "",
      class: "ft-card-picture",
      src: sprites.get(card, CARD_WIDTH).toDataURL(),
      width: CARD_WIDTH + 2 * BLEED,
    });
  const slip = mistake === null ? undefined : sets.find(({ move }) => move >= mistake);
  const item = (/** @type {MadeSet} */ set) =>
    element(
      "li",
      { "data-slip": set === slip },
      element("span", {}, ...set.cards.map(picture)),
      set.text,
      set === slip && element("strong", {}, phrase("It slipped away here")),
    );
  const goBack = () => {
    app.dialog.close();
    app.send({ do: "go-back" });
  };
  app.dialog.open(
    phrase("Review"),
    [
      element("p", {}, text),
      mistake !== null &&
        button(phrase("Take me back to where I could win"), goBack, { kind: "primary" }),
      sets.length > 0 && element("h3", {}, phrase("The sets you made")),
      sets.length > 0 && element("ol", { class: "ft-review" }, ...sets.map(item)),
    ],
    { width: "wide" },
  );
}
