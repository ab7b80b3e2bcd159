// Generated from Python's annotations by `make generated`. Do not edit.

export interface StepReached {
  step: number;
  steps: number;
  title: string;
}

export interface Slip {
  attempt: number;
  question: string;
  answer: string;
  label: string;
}

export interface PupilCard {
  id: number;
  name: string;
  alias: string;
  group: string;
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
  checked: Array<string>;
  games: Array<Option>;
  lang: string;
  read_aloud: boolean;
}

export type Snapshot = LiveView & import("../../link/shapes.d.ts").Envelope;

export type Command =
  | { do: "send"; page: string; phase?: "" | "before" | "after" }
  | { do: "deal"; game: string; deal?: string; link?: string }
  | { do: "take-back" }
  | { do: "free-seats" }
  | { do: "set-up"; lang: string; read_aloud: boolean }
  | { do: "show"; attempt: number };
