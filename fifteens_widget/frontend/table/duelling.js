/** @import { Stage } from "../link/screen.js" */
/** @import { App } from "./app.js" */
/** @import { Command, Snapshot } from "./types.d.ts" */

import { showPart } from "../link/screen.js";
import { element } from "../ui/dom.js";
import { showDuel } from "./duels/main.js";
import { openPicker } from "./picker.js";

/**
 * A game for two takes the solitaire's place, which waits out of sight.
 * @param {App} app
 * @param {Stage<Snapshot, Command>} stage
 */
export function installDuelling(app, stage) {
  const host = stage.host.appendChild(element("div", { class: "fd-host" }));
  app.onChange(
    () => "duel" in app.snapshot.parts,
    (isDuel) => {
      const hadFocus = stage.host.contains(document.activeElement);
      app.box.hidden = isDuel;
      host.hidden = !isDuel;
      if (hadFocus) app.frame.root.focus({ preventScroll: true });
    },
  );
  showPart(stage, "duel", host, (/** @type {Stage<any, any>} */ part) =>
    showDuel(part, () => openPicker(app)),
  );
}
