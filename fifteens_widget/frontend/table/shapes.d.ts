// Generated from Python's annotations by `make generated`. Do not edit.

export interface Place {
  id: "play" | "lessons" | "practice" | "maker";
  href: string;
}

export interface Page {
  is_whole: boolean;
  pupil: string | null;
  places: Array<Place>;
}

export interface Envelope {
  key: number;
  turn: number;
  problem: string | null;
  parts: Record<string, any>;
  page: Page;
}

export type Snapshot = Record<string, any> & Envelope;

export type Command =
  | { do: "remove"; cards: Array<string>; sure?: boolean }
  | { do: "pile"; card: string; sure?: boolean }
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
  | { do: "resume"; today: string; settings?: unknown; game?: unknown; afresh?: boolean }
  | { do: "daily"; day: string; game?: unknown }
  | { do: "links" }
  | { do: "check-kept"; games: Array<unknown>; settings?: unknown };
