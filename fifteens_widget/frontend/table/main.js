/** @import { Stage } from "../link/screen.js" */
/** @import { Command, Snapshot } from "./types.d.ts" */

import { screen } from "../link/screen.js";
import { element } from "../ui/dom.js";
import { followTheme } from "../ui/theme.js";
import { App } from "./app.js";
import { installCoach } from "./coach.js";
import { installFelt } from "./felt.js";
import { installHeader } from "./header.js";
import { installRulesAside } from "./help.js";
import { installKeeping } from "./keeping/main.js";
import { installNotice } from "./notice.js";
import { installSettings } from "./settings.js";
import { installToolbar } from "./toolbar.js";
import { installWatching } from "./watching.js";

const PARTS = [
  installHeader,
  installFelt,
  installNotice,
  installRulesAside,
  installToolbar,
  installSettings,
  installCoach,
  installWatching,
  installKeeping,
];

/** @param {Stage<Snapshot, Command>} stage */
export function showTable(stage) {
  const app = new App(stage);
  const { host, page } = app.snapshot;
  // The frame is the container whose size chooses the table's arrangement.
  const attributes = { "data-page": page.is_whole, "data-controls": host.controls };
  stage.host.append(element("div", { class: "fifteens-frame", ...attributes }, app.root));
  followTheme(app.root, stage.signal);
  for (const install of PARTS) install(app);
  app.render();
}

export default screen(showTable);
