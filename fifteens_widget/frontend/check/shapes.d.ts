// Generated from Python's annotations by `make generated`. Do not edit.

export interface Marked {
  question: string;
  answer: string;
  is_right: boolean;
  worked: string;
}

export interface CheckView {
  title: string;
  place: number;
  length: number;
  marked: Array<Marked>;
  trouble: string | null;
}

export type Snapshot = CheckView & import("../link/shapes.d.ts").Envelope;

export type Command =
  | { do: "skip" };
