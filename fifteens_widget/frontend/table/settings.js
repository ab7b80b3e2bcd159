/** @import { App } from "./app.js" */
/** @import { Settings } from "./types.d.ts" */

import { toggle } from "./controls.js";

/** @param {App} app */
export function installSettings(app) {
  const set = (/** @type {Partial<Settings>} */ settings) => app.send({ do: "set", settings });
  const now = () => app.snapshot.settings;
  app.menu.add("Settings", () =>
    toggle("Big numerals", now().face === "numerals", (on) =>
      set({ face: on ? "numerals" : "classic" }),
    ),
  );
  app.menu.add("Settings", () =>
    toggle("Four colours", now().four_colour, (on) => set({ four_colour: on })),
  );
  app.menu.add(
    "Settings",
    () =>
      app.snapshot.rules.has_pile &&
      toggle("Show the pile’s sum", now().show_sum, (on) => set({ show_sum: on })),
  );
}
