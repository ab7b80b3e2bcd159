import type { App } from "../app.js";
import type { Geometry, Rect } from "../types.d.ts";
import type { Command, Snapshot } from "./shapes.d.ts";

export type * from "./shapes.d.ts";

export type DuelApp = App<Snapshot, Command>;

/** One player's side: its panel, the sign in it, and a place for each card or pile. */
export interface Side {
  panel: Rect;
  sign: Rect;
  places: Rect[];
}

export interface DuelGeometry extends Geometry {
  sides: Side[];
}
