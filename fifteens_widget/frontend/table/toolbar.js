/** @import { App } from "./app.js" */
/** @import { AnyApp, Host } from "./types.d.ts" */

import { button } from "../ui/buttons.js";
import { fill, setAttribute } from "../ui/dom.js";
import { phrase, phraseFor } from "../ui/phrases.js";

/** @typedef {{ hint: boolean, draw: boolean | null }} Uses null in a game with no such tool */

/** @param {App} app */
export function installToolbar(app) {
  installTools(app, () => {
    const { rules, talon, status } = app.snapshot;
    return { hint: status !== "won", draw: rules.passes > 0 ? talon.can_draw : null };
  });
}

/**
 * @param {AnyApp} app
 * @param {() => Uses} uses whether these tools would do anything now
 */
export function installTools(app, uses) {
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
    () => tools.map(({ command }) => isOffered(command, app.snapshot.host, uses())),
    (offered) => fill(app.areas.toolbar, ...tools.map(({ node }, at) => offered[at] && node)),
  );
  app.onRender(() => {
    const { can_undo: undo, can_redo: redo } = app.snapshot;
    const useful = { undo, redo, restart: undo, new: true, ...uses() };
    // Not `disabled`, which would drop the focus, and would refuse an Undo pressed on a slow link.
    const isUnsure = app.link.pending.length > 0;
    for (const { command, node } of tools) {
      setAttribute(node, "aria-disabled", !(isUnsure || useful[command]));
    }
  });
}

/**
 * @param {string} command
 * @param {Host} host
 * @param {Uses} uses
 */
function isOffered(command, host, uses) {
  if (command === "draw") return uses.draw !== null;
  return command === "new" ? host.controls === "all" : host.controls !== "none";
}
