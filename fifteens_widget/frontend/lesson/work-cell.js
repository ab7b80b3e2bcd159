/** @import { Stage } from "../link/screen.js" */

import { screen } from "../link/screen.js";
import { showStep } from "./cell.js";
import { showTaskWithWork } from "./work.js";

export default screen((/** @type {Stage<any, any>} */ stage) => showStep(stage, showTaskWithWork));
