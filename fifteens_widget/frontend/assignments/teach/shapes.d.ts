// Generated from Python's annotations by `make generated`. Do not edit.

export interface TeachView {
  half: "editor" | "hand-ins";
  handed_in: number;
  lang: string;
  query: string | null;
  site: string;
  list_page: string;
}

export type Snapshot = TeachView & import("../../link/shapes.d.ts").Envelope;

export type Command =
  | { do: "turn"; half: "editor" | "hand-ins" }
  | { do: "site"; site: string }
  | { do: "slip"; link: string; tag: string };

export interface Slip {
  lang: string;
  direction: string;
  title: string;
  items: Array<Array<string>>;
  how: string;
  qr_code: string | null;
}
