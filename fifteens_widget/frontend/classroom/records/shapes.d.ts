// Generated from Python's annotations by `make generated`. Do not edit.

export interface Option {
  value: string;
  label: string;
}

export interface RecordsView {
  id: number;
  name: string;
  pupils: Array<Option>;
  classes: Array<string>;
  records_path: string;
}

export type Snapshot = RecordsView & import("../../link/shapes.d.ts").Envelope;

export type Command =
  | { do: "new-code" }
  | { do: "open-class"; name: string }
  | { do: "delete-pupil"; pupil: number }
  | { do: "delete-class"; id: number };
