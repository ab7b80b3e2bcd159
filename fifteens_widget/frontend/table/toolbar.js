/** @import { App } from "./app.js" */
/** @import { Snapshot } from "./types.d.ts" */

import { button } from "../ui/buttons.js";
import { fill, setAttribute } from "../ui/dom.js";
import { phrase, phraseFor } from "../ui/phrases.js";

/** @param {App} app */
export function installToolbar(app) {
  const tools = /** @type {const} */ ([
    ["draw", "step", phraseFor("turn over a card", "Draw")],
    ["undo", "undo", phrase("Undo")],
    ["redo", "redo", phrase("Redo")],
    ["hint", "hint", phrase("Hint")],
    ["restart", "restart", phrase("Restart")],
    ["new", "deal", phrase("New deal")],
  ]).map(([command, icon, label]) => {
    const press = () => {
      app.selection = [];
      app.send({ do: command });
    };
    const attributes = { "data-command": command };
    return { command, node: button(label, press, { icon, kind: "tool", attributes }) };
  });

  app.onChange(
    () => tools.map(({ command }) => isOffered(command, app.snapshot)),
    (offered) => fill(app.areas.toolbar, ...tools.map(({ node }, at) => offered[at] && node)),
  );
  app.onRender(() => {
    const { talon, can_undo: undo, can_redo: redo, status } = app.snapshot;
    const hint = status !== "won";
    const useful = { draw: talon.can_draw, undo, redo, hint, restart: undo, new: true };
    // Not `disabled`, which would drop the focus, and would refuse an Undo pressed on a slow link.
    const isUnsure = app.link.pending.length > 0;
    for (const { command, node } of tools) {
      setAttribute(node, "aria-disabled", !(isUnsure || useful[command]));
    }
  });
}

/**
 * @param {string} command
 * @param {Snapshot} snapshot
 */
function isOffered(command, { rules, host }) {
  if (command === "draw") return rules.passes > 0;
  return command === "new" ? host.controls === "all" : host.controls !== "none";
}
