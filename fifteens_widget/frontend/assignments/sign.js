/** @import { Label } from "./child/shapes.d.ts" */

import { emblem } from "../practice/emblems.js";
import { icon } from "../ui/icons.js";

export const KIND_ICONS = /** @type {const} */ ({
  lesson: "book",
  skill: "star",
  check: "pencil",
  game: "cards",
  duel: "people",
});

/**
 * A picture that tells items apart for a child who does not read.
 * @param {Label} item
 */
export function signOf({ kind, name }) {
  return kind === "skill" ? emblem(name) : icon(KIND_ICONS[kind]);
}
