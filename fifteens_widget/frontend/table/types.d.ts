import type { Snapshot, Talon } from "./shapes.d.ts";
import type { Target } from "./targets.js";

export type * from "./shapes.d.ts";

/** What the snapshots of a solitaire and of a game for two have in common. */
export type AnyGame = Pick<
  Snapshot,
  "key" | "turn" | "page" | "host" | "settings" | "notice" | "free" | "can_undo" | "can_redo"
>;

export type { AnyApp } from "./app.js";

/** Rank, suit and, for a second deck, "2": "7H", "TD2". */
export type CardId = string;

// The front end's own shapes. Lengths are CSS pixels from the felt's top left corner.

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Geometry {
  width: number;
  height: number;
  board: Rect;
  slots: Rect[];
  /** How far down each card of a stack lies from the one beneath it. */
  step: number;
  talon: Rect | null;
  waste: Rect | null;
  /** One heap, or one for each suit. */
  cleared: Rect[];
  pile: Rect | null;
  /** The strip for the pile's sum or the places being ticked off. */
  readout: Rect | null;
  /** The band for a team's signs. */
  signs?: Rect;
  /** The places of a talon that lies face up. */
  row?: Rect[];
}

/** How one card is to be painted. */
export interface Placement {
  x: number;
  y: number;
  width: number;
  angle: number;
  /** 1 is face up and 0 face down. */
  turn: number;
  zone: "board" | "pile" | "cleared" | "hand" | "talon" | "wreath";
  /** At a stop, how many milliseconds it stays, if not the usual. */
  rest?: number;
  mark?: "selected" | "hinted" | "unlit" | "covered" | "stuck";
}

/** Cards in painting order. */
export type Scene = Map<CardId, Placement>;

/** What is painted under the cards. */
export interface Backdrop {
  spaces: Rect[];
  talon: Pick<Talon, "count" | "top" | "waits">;
}

/** All that the felt asks of a kind of game. */
export interface Surface<Plan extends Geometry = Geometry> {
  measure(width: number, height: number): Plan;
  scene(geometry: Plan): Scene;
  /** Where cards rest on their way from the snapshot `before`. */
  stops(before: AnyGame, geometry: Plan): Scene;
  backdrop(geometry: Plan): Backdrop;
  targets(geometry: Plan): Target[];
  /** Brings the writing on the felt up to date. */
  write(geometry: Plan): void;
  drop(drop: Drop, geometry: Plan): void;
  /** What a key of this game's own does, if anything. */
  key(key: string, focused: Target | undefined): (() => void) | undefined;
}

/** A card that has been carried off its own place and let go. */
export interface Drop {
  source: Target;
  card: CardId;
  landed: Rect;
  onto: Target | undefined;
}
