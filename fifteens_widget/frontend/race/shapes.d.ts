// Generated from Python's annotations by `make generated`. Do not edit.

export interface Row {
  label: string;
  is_own: boolean;
  guess: string | null;
  wins: string;
  rate: string;
  interval: string;
  pooled: string | null;
}

export interface Run {
  games: number;
  is_suggested: boolean;
}

export interface RaceView {
  caption: string;
  games: number;
  is_guessing: boolean;
  is_running: boolean;
  is_done: boolean;
  has_room: boolean;
  rows: Array<Row>;
  runs: Array<Run>;
  tone: "help" | "good" | "warn";
  note: string;
  printed: string;
}

export type Snapshot = RaceView & import("../link/shapes.d.ts").Envelope;

export type Command =
  | { do: "guess"; percents: Array<number> }
  | { do: "play"; games: number }
  | { do: "frame"; after: number; is_rushed?: boolean }
  | { do: "stop" };
