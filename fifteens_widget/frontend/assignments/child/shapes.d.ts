// Generated from Python's annotations by `make generated`. Do not edit.

export interface Row {
  kind: "lesson" | "skill" | "check" | "game" | "duel";
  name: string;
  title: string;
  details: Array<string>;
  done: number;
  total: number;
}

export interface Classmate {
  desk: string;
  name: string;
}

export interface ListView {
  title: string;
  rows: Array<Row>;
  open: number | null;
  name: string;
  longest_name: number;
  classmates: Array<Classmate>;
  has_work: boolean;
  needs_handing_in: boolean;
}

export type Snapshot = ListView & import("../../link/shapes.d.ts").Envelope;

export type Command =
  | { do: "open"; item?: number | null }
  | { do: "turn"; desk?: string | null }
  | { do: "hand-in"; name: string }
  | { do: "qr"; link: string };

export interface Label {
  kind: "lesson" | "skill" | "check" | "game" | "duel";
  name: string;
  title: string;
  details: Array<string>;
}

export interface Parcel {
  name: string;
  whole: string;
  pieces: Array<string>;
}
