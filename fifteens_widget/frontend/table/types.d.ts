// The shape of what Python sends: see table/snapshot.py.

import type { Envelope } from "../link/types.d.ts";

/** Rank, suit and, for a second deck, "2": "7H", "TD2". */
export type CardId = string;

export interface Command {
  do: string;
  [detail: string]: unknown;
}

export interface Layout {
  kind: "grid" | "columns" | "pyramid";
  slots: number;
  /** The tallest stack at the deal. */
  depth: number;
  rows: number;
  columns: number;
}

export interface Rules {
  id: string;
  title: string;
  brief: string[];
  layout: Layout;
  has_pile: boolean;
  has_talon: boolean;
  passes: number;
  foundations: boolean;
  winnable_only: boolean;
  /** The ranks of every set that may leave straight from the board. */
  sets: number[][];
  /** The sets among them that are shown as places to tick off. */
  places: { rank: number; label: string }[][];
}

export interface Place {
  label: string;
  filled: boolean;
}

export interface Readout {
  text: string;
  note: string;
  places: Place[];
  spoken: string;
}

export interface Notice {
  event: "deal" | "move" | "clear" | "undo" | "refused" | "stuck" | "won" | "coach";
  text: string;
  spoken: string;
  actions: { label: string; command: Command }[];
  gap?: { whole: number; known: number[] } | null;
}

export interface Settings {
  face: "classic" | "numerals";
  four_colour: boolean;
  show_sum: boolean;
  guard: boolean;
  winnable_only: Record<string, boolean>;
}

export interface Host {
  controls: "all" | "play" | "none";
  remember: boolean;
}

export interface Snapshot extends Envelope {
  host: Host;
  settings: Settings;
  /** Null unless the host remembers. */
  keeping: import("../storage/types.d.ts").Keeping | null;
  help: { hint: boolean; undo: boolean; coach: boolean };
  rules: Rules;
  deal: string | null;
  status: "playing" | "won" | "stuck";
  can_undo: boolean;
  can_redo: boolean;
  stacks: CardId[][];
  pile: CardId[];
  waste: CardId[];
  cleared: CardId[][];
  talon: { count: number; top: CardId | null; waits: boolean; can_draw: boolean; pass: number };
  names: Record<CardId, string>;
  free: CardId[];
  pile_takes: CardId[];
  /** The cards that a hint points to. */
  lit: CardId[];
  readout: Readout;
  notice: Notice;
}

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
  mark?: "selected" | "hinted" | "unlit" | "covered" | "spoilt";
}

/** Cards in painting order. */
export type Scene = Map<CardId, Placement>;
