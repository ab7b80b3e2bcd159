/** @import { IconName } from "../ui/icons.js" */
/** @import { App } from "./app.js" */
/** @import { Snapshot } from "./types.d.ts" */

import { setAttribute } from "../ui/dom.js";
import { button } from "./controls.js";

/**
 * @typedef {object} Tool
 * @property {string} label
 * @property {IconName} icon
 * @property {string} command
 * @property {(snapshot: Snapshot) => boolean} [isUseful]
 * @property {(snapshot: Snapshot) => boolean} [isOffered]
 */

/** @type {Tool[]} */
const TOOLS = [
  {
    label: "Draw",
    icon: "step",
    command: "draw",
    isUseful: ({ talon }) => talon.can_draw,
    isOffered: ({ rules }) => rules.passes > 0,
  },
  { label: "Undo", icon: "undo", command: "undo", isUseful: (snapshot) => snapshot.can_undo },
  { label: "Redo", icon: "redo", command: "redo", isUseful: (snapshot) => snapshot.can_redo },
  { label: "Hint", icon: "hint", command: "hint", isUseful: ({ status }) => status !== "won" },
  {
    label: "Restart",
    icon: "restart",
    command: "restart",
    isUseful: (snapshot) => snapshot.can_undo,
  },
  {
    label: "New deal",
    icon: "deal",
    command: "new",
    isOffered: ({ host }) => host.controls === "all",
  },
];

/** @param {App} app */
export function installToolbar(app) {
  const { toolbar } = app.areas;
  const made = TOOLS.map((tool) => {
    const press = () => {
      app.selection = [];
      app.send({ do: tool.command });
    };
    const node = button(tool.label, press, { icon: tool.icon, kind: "tool" });
    node.dataset.command = tool.command;
    return { ...tool, node };
  });

  app.onRender(() => {
    const { snapshot } = app;
    const hasControls = snapshot.host.controls !== "none";
    const offered = made.filter(({ isOffered }) => isOffered?.(snapshot) ?? hasControls);
    if (offered.length !== toolbar.querySelectorAll("[data-command]").length) {
      toolbar.replaceChildren(...offered.map(({ node }) => node));
    }
    // Not `disabled`, which would drop the focus, and would refuse an Undo pressed on a slow link.
    const isUnsure = app.link.pending.length > 0;
    for (const { node, isUseful } of offered) {
      setAttribute(node, "aria-disabled", !(isUnsure || (isUseful?.(snapshot) ?? true)));
    }
  });
}
