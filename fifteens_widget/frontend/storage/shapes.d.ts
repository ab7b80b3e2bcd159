// Generated from Python's annotations by `make generated`. Do not edit.

export interface Helped {
  hint: boolean;
  undo: boolean;
  coach: boolean;
}

export interface Sitting {
  rules: string;
  save: string;
  status: "playing" | "won" | "stuck";
  is_over?: boolean;
  moves: number;
  help: Helped;
  is_named: boolean;
  day: string | null;
  head_start: string;
  grade?: "gentle" | "tricky" | "fiendish";
  puzzle?: string;
  is_guided?: boolean;
}
