// Generated from Python's annotations by `make generated`. Do not edit.

export interface StepReached {
  step: number;
  steps: number;
  title: string;
}

export interface Slip {
  question: string;
  answer: string;
  label: string;
}

export interface PupilCard {
  id: number;
  name: string;
  alias: string;
  state: "working" | "stuck" | "quiet" | "finished" | "away";
  has_seat: boolean;
  place: string;
  step: StepReached | null;
  slip: Slip | null;
  finished: Array<string>;
  tried: number;
  correct: number;
  played: number;
  won: number;
}

export interface Option {
  value: string;
  label: string;
}

export interface LiveView {
  pupils: Array<PupilCard>;
  seats: number;
  sent_to: string;
  pages: Array<Option>;
  games: Array<Option>;
}

export type Snapshot = LiveView & import("../../link/shapes.d.ts").Envelope;

export type Command =
  | { do: "send"; page: string }
  | { do: "deal"; game: string; deal?: string; link?: string };
