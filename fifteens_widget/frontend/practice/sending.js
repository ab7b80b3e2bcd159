/** @import { Command } from "./shapes.d.ts" */

/**
 * The attributes of a button that sends this command. The view morphs, so it can hold no listener.
 * @param {Command} command
 */
export function sends(command) {
  const text = JSON.stringify(command);
  return { type: "button", "data-key": text, "data-sends": text };
}
