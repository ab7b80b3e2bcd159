/** @import { Stage } from "../link/screen.js" */
/** @import { Command, Snapshot } from "./types.d.ts" */

import { screen } from "../link/screen.js";
import { App } from "./app.js";
import { installChallenges } from "./challenges.js";
import { installCoach } from "./coach.js";
import { installDuelling } from "./duelling.js";
import { foresee } from "./foresee.js";
import { installHeader } from "./heading.js";
import { installRulesAside } from "./help.js";
import { installKeeping } from "./keeping/main.js";
import { installNotice } from "./notice.js";
import { installSettings } from "./settings.js";
import { installHand, installVoice } from "./showing.js";
import { installSolitaire } from "./solitaire.js";
import { installToolbar } from "./toolbar.js";
import { installWatching } from "./watching.js";

const PARTS = [
  installHeader,
  installNotice,
  installRulesAside,
  installToolbar,
  installSolitaire,
  installChallenges,
  installSettings,
  installCoach,
  installWatching,
  installKeeping,
  installHand,
  installVoice,
];

/**
 * Fills `stage.host`, whatever its size. The host has to have a height of its own.
 * @param {Stage<Snapshot, Command>} stage
 */
export function showTable(stage) {
  const app = new App(stage, foresee);
  for (const install of PARTS) install(app);
  installDuelling(app, stage);
  app.render();
}

export default screen((/** @type {Stage<Snapshot, Command>} */ stage) => {
  stage.host.classList.toggle("ft-cell", !stage.frame.isWhole);
  showTable(stage);
});
