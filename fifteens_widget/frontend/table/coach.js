/** @import { App } from "./app.js" */

import { toggle } from "./controls.js";
import { openReview } from "./review.js";

/**
 * The menu's ways of asking for help. The Hint button is on the toolbar.
 * @param {App} app
 */
export function installCoach(app) {
  const { menu } = app;
  const ask = () => app.send({ do: "can-win" });
  app.viewCommands.set("review", () => openReview(app));
  menu.add(
    "Coach",
    () =>
      app.snapshot.status !== "won" &&
      menu.row("Can I still win? (looks at the hidden cards)", "eye", ask),
  );
  menu.add(
    "Coach",
    () => app.snapshot.can_undo && menu.row("Review this game", "list", () => openReview(app)),
  );
  menu.add(
    "Settings",
    () =>
      app.snapshot.rules.has_pile &&
      toggle("Ask before spoiling the pile", app.snapshot.settings.guard, (guard) =>
        app.send({ do: "set", settings: { guard } }),
      ),
  );
  menu.add("Settings", () => {
    const { rules, settings } = app.snapshot;
    return toggle(`Winnable deals only (${rules.title})`, rules.winnable_only, (on) =>
      app.send({
        do: "set",
        settings: { winnable_only: { ...settings.winnable_only, [rules.id]: on } },
      }),
    );
  });
}
