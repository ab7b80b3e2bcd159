/** @import { App } from "./app.js" */
/** @import { Settings } from "./types.d.ts" */

import { toggle } from "../ui/buttons.js";
import { chooseReadAloud, isReadingAloud } from "../ui/narrator.js";
import { phrase } from "../ui/phrases.js";

/** @param {App} app */
export function installSettings(app) {
  const set = (/** @type {Partial<Settings>} */ settings) => app.send({ do: "set", settings });
  app.menu.add("Settings", () =>
    toggle(phrase("Big numerals"), app.snapshot.settings.face === "numerals", (on) =>
      set({ face: on ? "numerals" : "classic" }),
    ),
  );
  for (const [name, label, needsPile] of /** @type {const} */ ([
    ["four_colour", phrase("Four colours"), false],
    ["show_sum", phrase("Show the pile’s sum"), true],
    ["guard", phrase("Ask before the pile gets stuck"), true],
    ["team", phrase("Two players take turns"), false],
  ])) {
    app.menu.add("Settings", () => {
      const { rules, settings } = app.snapshot;
      const isOffered = rules.has_pile || !needsPile;
      return isOffered && toggle(label, settings[name], (on) => set({ [name]: on }));
    });
  }
  app.menu.add("Settings", () => toggle(phrase("Read aloud"), isReadingAloud(), chooseReadAloud));
  app.menu.add("Settings", () => {
    const { rules, settings, puzzle } = app.snapshot;
    if (puzzle) return false;
    const label = phrase("Winnable deals only ({game})", { game: rules.title });
    return toggle(label, app.snapshot.winnable_only, (on) =>
      set({ winnable_only: { ...settings.winnable_only, [rules.id]: on } }),
    );
  });
}
