/** @import { App } from "./app.js" */
/** @import { CardId, MadeSet, Review, Riskiest, Settings } from "./types.d.ts" */

import { button } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { phrase } from "../ui/phrases.js";
import { cardPictures } from "./sprites.js";

const CARD_WIDTH = 30;
const CHOSEN_WIDTH = 50;

/**
 * @param {Riskiest} riskiest
 * @param {Settings} settings
 */
function riskiestChoice({ board, taken, other, is_other_safer: isSafer, text }, settings) {
  /** @type {(caption: string, cards: CardId[]) => HTMLElement} */
  const figure = (caption, cards) =>
    element(
      "figure",
      {},
      element("figcaption", {}, caption),
      cardPictures(cards, CHOSEN_WIDTH, settings),
    );
  const sets = [
    figure(phrase("You took"), taken),
    figure(isSafer ? phrase("Safer") : phrase("Would have lost"), other),
  ];
  return [
    element("h3", {}, phrase("Your riskiest choice")),
    element(
      "div",
      { class: "ft-riskiest fu-felt", "aria-hidden": true },
      cardPictures(board, CARD_WIDTH, settings),
      element("div", {}, ...sets),
    ),
    element("p", {}, text),
  ];
}

/** @param {App} app */
export async function openReview(app) {
  /** @type {Review} */
  const { text, mistake, riskiest, sets } = await app.link.ask({ do: "review" });
  const slip = mistake === null ? undefined : sets.find(({ move }) => move >= mistake);
  const item = (/** @type {MadeSet} */ set) =>
    element(
      "li",
      { "data-slip": set === slip },
      cardPictures(set.cards, CARD_WIDTH, app.snapshot.settings),
      element("span", { dir: "auto" }, set.text),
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
      ...(riskiest ? riskiestChoice(riskiest, app.snapshot.settings) : []),
      mistake !== null &&
        button(phrase("Take me back to where I could win"), goBack, { kind: "primary" }),
      sets.length > 0 && element("h3", {}, phrase("The sets you made")),
      sets.length > 0 && element("ol", { class: "ft-review" }, ...sets.map(item)),
    ],
    { width: "wide" },
  );
}
