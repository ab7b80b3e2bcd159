// Generated from Python's annotations by `make generated`. Do not edit.

export interface Item {
  id: string;
  name: string;
  lit: boolean;
  off: boolean;
  text?: string;
  svg?: string;
  on?: boolean | null;
  gone?: boolean;
  given?: boolean;
}

export interface Group {
  style: "cards" | "frame" | "options" | "square";
  label: string;
  items: Array<Item>;
  columns: number;
}

export interface Entry {
  before: string;
  after: string;
  decimal: boolean;
  typed: string;
  is_checked: boolean;
  value: string | null;
}

export interface Button {
  do: "tap" | "type" | "check" | "help" | "undo" | "another" | "more" | "again" | "total" | "reset";
  label: string;
  main: boolean;
  enabled: boolean;
}

export interface Reply {
  tone: "right" | "retry" | "help" | "info";
  text: string;
  id: string;
  sign: "smaller" | "bigger" | "eye" | "hand" | "equals" | "undo" | null;
}

export interface Showing {
  kind: string;
  prompt: string;
  stage: number;
  pictures: Array<string>;
  on_felt: Array<boolean>;
  groups: Array<Group>;
  entry: Entry | null;
  found: Array<string> | null;
  buttons: Array<Button>;
  note: Reply | null;
  done: boolean;
}

export type Snapshot = Showing & import("../link/shapes.d.ts").Envelope;

export type Command =
  | { do: "tap"; id?: unknown; on?: unknown; answer?: unknown }
  | { do: "type"; id?: unknown; on?: unknown; answer?: unknown }
  | { do: "check"; id?: unknown; on?: unknown; answer?: unknown }
  | { do: "help"; id?: unknown; on?: unknown; answer?: unknown }
  | { do: "undo"; id?: unknown; on?: unknown; answer?: unknown }
  | { do: "another"; id?: unknown; on?: unknown; answer?: unknown }
  | { do: "more"; id?: unknown; on?: unknown; answer?: unknown }
  | { do: "again"; id?: unknown; on?: unknown; answer?: unknown }
  | { do: "total"; id?: unknown; on?: unknown; answer?: unknown }
  | { do: "reset"; id?: unknown; on?: unknown; answer?: unknown };
