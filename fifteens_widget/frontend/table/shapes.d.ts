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

export interface HelpUsed {
  hint: boolean;
  undo: boolean;
  coach: boolean;
}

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

export interface Keeping {
  is_resumed: boolean;
  wanted: "anything" | "game" | "unfinished" | "deal" | "today" | "today's puzzle" | null;
  id: string;
  game: Sitting;
  address: string;
  address_today: string;
  titles: Record<string, string>;
}

export interface Example {
  ranks: Array<string>;
  made: string;
  rule: string;
}

export interface Layout {
  kind: "grid" | "columns" | "pyramid";
  slots: number;
  rows: number;
  columns: number;
}

export interface RankLabel {
  rank: number;
  label: string;
}

export interface RulesView {
  id: string;
  title: string;
  is_own: boolean;
  brief: Array<string>;
  examples: Array<Example>;
  layout: Layout;
  has_pile: boolean;
  has_talon: boolean;
  passes: number;
  foundations: boolean;
  sets: Array<string>;
  pile_sets: Array<string>;
  places: Array<Array<RankLabel>>;
}

export interface Turn {
  players: Array<string>;
  player: number;
  text: string;
}

export interface Talon {
  count: number;
  top: string | null;
  open: Array<string>;
  waits: boolean;
  can_draw: boolean;
  pass_number: number;
}

export interface Tick {
  label: string;
  filled: boolean;
}

export interface Readout {
  text: string;
  note: string;
  places: Array<Tick>;
  spoken: string;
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

export interface TableView {
  host: Host;
  settings: Settings;
  help: HelpUsed;
  keeping: Keeping | null;
  rules: RulesView;
  winnable_only: boolean;
  deal: string | null;
  grade: string | null;
  puzzle: string | null;
  is_guided: boolean;
  team: Turn | null;
  status: "playing" | "won" | "stuck";
  can_undo: boolean;
  can_redo: boolean;
  depth: number;
  stacks: Array<Array<string>>;
  pile: Array<string>;
  waste: Array<string>;
  cleared: Array<Array<string>>;
  talon: Talon;
  names: Record<string, string>;
  free: Array<string>;
  pile_takes: Array<string>;
  lit: Array<string>;
  readout: Readout;
  notice: Said;
}

export type Snapshot = TableView & import("../link/shapes.d.ts").Envelope;

export type Command =
  | { do: "remove"; cards: Array<string>; sure?: boolean }
  | { do: "pile"; card: string; waiting?: Array<string> | null; sure?: boolean }
  | { do: "draw" }
  | { do: "undo" }
  | { do: "redo" }
  | { do: "restart" }
  | { do: "rescue" }
  | { do: "think-again" }
  | { do: "hint" }
  | { do: "coach" }
  | { do: "can-win" }
  | { do: "go-back" }
  | { do: "review" }
  | { do: "new"; game?: string | null; deal?: string | null }
  | { do: "set"; settings: Record<string, unknown> }
  | { do: "games" }
  | { do: "duel"; game: string | null }
  | { do: "resume"; today: string; settings?: unknown; game?: unknown; afresh?: boolean; is_first?: boolean }
  | { do: "daily"; day: string }
  | { do: "grades" }
  | { do: "graded"; grade: string }
  | { do: "puzzle"; name: string }
  | { do: "guided" }
  | { do: "come-back" }
  | { do: "start-over" }
  | { do: "carry-on"; game: unknown; is_behind?: boolean }
  | { do: "links"; day?: string | null }
  | { do: "check-kept"; games: Array<unknown>; settings?: unknown };

export interface GameTile {
  id: string;
  title: string;
  practises: string;
  thumbnail: string;
  chance: string;
}

export interface GradeTile {
  id: "gentle" | "tricky" | "fiendish";
  name: string;
  about: string;
  puzzles: Array<string>;
}

export interface Riskiest {
  board: Array<string>;
  taken: Array<string>;
  other: Array<string>;
  is_other_safer: boolean;
  text: string;
}

export interface MadeSet {
  move: number;
  cards: Array<string>;
  text: string;
}

export interface Review {
  text: string;
  mistake: number | null;
  riskiest: Riskiest | null;
  sets: Array<MadeSet>;
}

export interface Links {
  deal: string;
  position: string | null;
}

export interface Readable {
  settings: boolean;
  game: boolean;
}
