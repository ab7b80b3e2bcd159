// Generated from Python's annotations by `make generated`. Do not edit.

export interface Option {
  value: string;
  label: string;
}

export interface Unclaimed {
  key: string;
  name: string;
  title: string;
  likely: Array<Option>;
}

export interface HandInsTabView {
  unclaimed: Array<Unclaimed>;
  pupils: Array<Option>;
}

export type Snapshot = HandInsTabView & import("../../link/shapes.d.ts").Envelope;

export type Command =
  | { do: "claim"; hand_in: string; pupil: string };
