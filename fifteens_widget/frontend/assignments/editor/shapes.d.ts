// Generated from Python's annotations by `make generated`. Do not edit.

export interface Field {
  name: "name" | "level" | "count" | "game" | "deal";
  label: string;
  value: string;
  options: Array<[string, string]> | null;
}

export interface ItemForm {
  kind: "lesson" | "skill" | "check" | "game" | "duel";
  fields: Array<Field>;
  warning: string | null;
}

export interface EditorView {
  title: string;
  longest_title: number;
  items: Array<ItemForm>;
  kinds: Array<["lesson" | "skill" | "check" | "game" | "duel", string]>;
  is_full: boolean;
  switches: Record<string, boolean>;
  lang: string;
  can_undo: boolean;
}

export type Snapshot = EditorView & import("../../link/shapes.d.ts").Envelope;

export type Command =
  | { do: "add"; kind: "lesson" | "skill" | "check" | "game" | "duel" }
  | { do: "change"; item: number; field: "name" | "level" | "count" | "game" | "deal"; value: string }
  | { do: "remove"; item: number }
  | { do: "up"; item: number }
  | { do: "new" }
  | { do: "undo" }
  | { do: "title"; value: string }
  | { do: "switch"; name: "numerals" | "hide_sum" | "guard" | "read_aloud"; on: boolean }
  | { do: "lang"; value: string };
