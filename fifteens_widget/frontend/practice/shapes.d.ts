// Generated from Python's annotations by `make generated`. Do not edit.

export interface Target {
  game: string;
  total: number;
  title: string | null;
  stars: number;
}

export interface Tile {
  id: string;
  label: string;
  stars: number;
  is_under_way: boolean;
}

export interface Shelf {
  title: string;
  tiles: Array<Tile>;
}

export interface Menu {
  stars: number;
  targets: Array<Target>;
  starters: Array<Tile>;
  shelves: Array<Shelf>;
  facts: Array<string>;
}

export interface RoundView {
  subject: string;
  title: string;
  level: number | null;
  stars: number | null;
  stars_won: number;
  length: number;
  place: number;
  marks: Array<"first time" | "got there" | "skipped">;
  is_return: boolean;
  is_finished: boolean;
  can_skip: boolean;
  can_repeat: boolean;
  missed: Array<string>;
}

export interface PracticeView {
  game: string;
  menu: Menu | null;
  round: RoundView | null;
}

export type Snapshot = PracticeView & import("../link/shapes.d.ts").Envelope;

export type Command =
  | { do: "open"; game: string; subject?: string | null; as_left?: boolean }
  | { do: "next" }
  | { do: "skip" }
  | { do: "level"; level: 1 | 2 | 3 };
