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

export interface Place {
  id: "play" | "lessons" | "practice" | "maker";
  href: string;
}

export interface Page {
  is_whole: boolean;
  pupil: string | null;
  places: Array<Place>;
}

export interface Envelope {
  key: number;
  turn: number;
  problem: string | null;
  parts: Record<string, any>;
  page: Page;
}

export type Snapshot = RaceView & Envelope;

export type Command =
  | { do: "guess"; percents: Array<number> }
  | { do: "play"; games: number }
  | { do: "frame"; after: number; is_rushed?: boolean }
  | { do: "stop" };
