// Generated from Python's annotations by `make generated`. Do not edit.

export interface ClassRow {
  id: number;
  name: string;
  pupils: number;
}

export interface RecordsView {
  id: number;
  name: string;
  seated: number;
  classes: Array<ClassRow>;
  records_path: string;
  largest_backup: number;
}

export type Snapshot = RecordsView & import("../../link/shapes.d.ts").Envelope;

export type Command =
  | { do: "new-code" }
  | { do: "add-class"; name: string }
  | { do: "rename-class"; name: string }
  | { do: "open-class"; name: string }
  | { do: "delete-class"; id: number };
