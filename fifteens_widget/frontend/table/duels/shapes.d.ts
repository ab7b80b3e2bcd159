// Generated from Python's annotations by `make generated`. Do not edit.

export interface Host {
  controls: "all" | "play" | "none";
  remember: boolean;
}

export interface Settings {
  face: "classic" | "numerals";
  four_colour: boolean;
  show_sum: boolean;
  guard: boolean;
  team: boolean;
  winnable_only: Record<string, boolean>;
}

export interface Choices {
  against: "friend" | "easy" | "medium" | "exact";
  show_sum: boolean;
  face: "classic" | "numerals";
  square: boolean;
}

export interface DuelRulesView {
  id: string;
  title: string;
  brief: Array<string>;
  shares_pile: boolean;
  rounds_to_win: number;
}

export interface Action {
  label: string;
  command: Record<string, unknown>;
  is_quiet?: boolean;
}

export interface Gap {
  whole: number;
  known: Array<number>;
}

export interface Said {
  event: "deal" | "move" | "clear" | "undo" | "refused" | "stuck" | "won" | "coach";
  text: string;
  spoken: string;
  actions: Array<Action>;
  gap: Gap | null;
}

export interface PileSum {
  text: string;
  note: string;
}

export interface Seat {
  name: string;
  emblem: "sun" | "moon" | "robot";
  hand: Array<string>;
  piles: Array<Array<string>>;
  wins: number;
  spoken: string;
}

export interface DuelView {
  host: Host;
  settings: Settings;
  choices: Choices;
  rules: DuelRulesView;
  notice: Said;
  can_undo: boolean;
  can_redo: boolean;
  moves: number;
  board: Array<string | null>;
  takers: Array<number | null>;
  pile: Array<string>;
  pile_sum: PileSum;
  talon: number;
  seats: Array<Seat>;
  player: number | null;
  winner: number | null;
  is_robots_turn: boolean;
  awaits_call: boolean;
  names: Record<string, string>;
  free: Array<string>;
  fits: Array<string>;
  lit: Array<string>;
  fifteen: Array<string>;
}

export type Snapshot = DuelView & import("../../link/shapes.d.ts").Envelope;

export type Command =
  | { do: "play"; card: string }
  | { do: "call"; claim: boolean }
  | { do: "reply" }
  | { do: "undo" }
  | { do: "redo" }
  | { do: "restart" }
  | { do: "hint" }
  | { do: "new" }
  | { do: "choose"; choices: Record<string, unknown> };
