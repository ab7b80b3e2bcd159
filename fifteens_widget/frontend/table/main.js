/** @import { Model } from "./types.d.ts" */

import { element } from "../ui/dom.js";
import { keepKeys } from "../ui/keys.js";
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

/** @param {{ model: Model, el: HTMLElement }} view */
function render({ model, el }) {
  const lifetime = new AbortController();
  const app = new App(model, lifetime.signal);
  const { controls, full_page: isPage } = app.snapshot.host;
  // The frame is the container whose size chooses the table's arrangement.
  const frame = element(
    "div",
    { class: "fifteens-frame", "data-page": isPage, "data-controls": controls },
    app.root,
  );
  el.append(frame);
  keepKeys(app.root);
  followTheme(app.root, lifetime.signal);
  for (const install of PARTS) install(app);
  app.render();
  return () => {
    lifetime.abort();
    frame.remove();
  };
}

export default { render };
