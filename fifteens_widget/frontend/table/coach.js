/** @import { App } from "./app.js" */

import { phrase } from "../ui/phrases.js";
import { openReview } from "./review.js";

/**
 * The menu's ways of asking for help. The Hint button is on the toolbar.
 * @param {App} app
 */
export function installCoach(app) {
  const { menu } = app;
  const ask = () => app.send({ do: "can-win" });
  const review = () => openReview(app);
  app.viewCommands.set("review", review);
  menu.add(
    "Coach",
    () =>
      app.snapshot.status !== "won" &&
      menu.row(phrase("Can I still win? (looks at the hidden cards)"), "eye", ask),
  );
  menu.add(
    "Coach",
    () => app.snapshot.can_undo && menu.row(phrase("Review this game"), "list", review),
  );
}
