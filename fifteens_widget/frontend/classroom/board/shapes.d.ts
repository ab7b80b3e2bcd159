// Generated from Python's annotations by `make generated`. Do not edit.

export interface Option {
  value: string;
  label: string;
}

export interface WrongAnswer {
  attempt: number;
  question: string;
  answer: string;
  label: string;
  pupils: number;
}

export interface Discussed {
  question: string;
  answer: string;
}

export interface BoardView {
  lessons: Array<Option>;
  games: Array<Option>;
  wrong: Array<WrongAnswer>;
  is_showing: boolean;
  title: string;
  steps: Array<Option>;
  step: number;
  discussed: Discussed | null;
}

export type Snapshot = BoardView & import("../../link/shapes.d.ts").Envelope;

export type Command =
  | { do: "lesson"; page: string }
  | { do: "go"; step: number }
  | { do: "deal"; game: string; deal?: string; link?: string }
  | { do: "show"; attempt: number }
  | { do: "clear" };
