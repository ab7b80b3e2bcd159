// Generated from Python's annotations by `make generated`. Do not edit.

export interface Member {
  id: number;
  name: string;
  alias: string;
  lang: string | null;
  pictures: Array<string>;
  is_locked: boolean;
  is_printable: boolean;
}

export interface Option {
  value: string;
  label: string;
}

export interface Picture {
  name: string;
  svg: string;
}

export interface Listed {
  name: string;
  known_as: string | null;
}

export interface Preview {
  people: Array<Listed>;
  skipped: Array<string>;
  is_swapped: boolean;
}

export interface PupilsView {
  pupils: Array<Member>;
  classes: Array<Option>;
  pictures: Record<string, Picture>;
  preview: Preview | null;
}

export type Snapshot = PupilsView & import("../../link/shapes.d.ts").Envelope;

export type Command =
  | { do: "swap" }
  | { do: "cancel" }
  | { do: "add"; names: Array<string> }
  | { do: "edit"; pupil: number; name: string; lang: string }
  | { do: "merge"; pupil: number; into: number }
  | { do: "move"; pupil: number; into: number }
  | { do: "reset"; pupil: number }
  | { do: "unlock"; pupil: number }
  | { do: "delete"; pupil: number };
