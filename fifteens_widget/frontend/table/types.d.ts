export type * from "./shapes.d.ts";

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
  mark?: "selected" | "hinted" | "unlit" | "covered" | "stuck";
}

/** Cards in painting order. */
export type Scene = Map<CardId, Placement>;
