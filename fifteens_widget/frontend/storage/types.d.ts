// What is kept in the browser. docs/keeping.md describes the format.

import type { Sitting } from "./shapes.d.ts";

/** A date on the player's own calendar: "2026-03-14". */
export type Day = string;

export interface KeptGame extends Sitting {
  version: 1;
  /** When it was last on a table, in milliseconds since 1970. */
  at: number;
  seconds: number;
}

export interface KeptSettings {
  version: 1;
  /** Only those that the player has changed. */
  table: Record<string, unknown>;
  sounds: boolean;
  timer: boolean;
}

export interface Result {
  id: string;
  outcome: "played" | "won" | "coach";
  helped: boolean;
  /** These two are 0 until it is won. */
  moves: number;
  seconds: number;
  grade?: string;
  is_team?: boolean;
}

/** Of the games that were won alone. A figure that is not known is 0. */
export interface Best {
  won: number;
  moves: number;
  seconds: number;
}

/** A letter for each puzzle, as in `Results.days`. */
export interface Solved {
  version: 1;
  run: string;
  days: Record<string, string>;
}

export interface Totals {
  played: number;
  won: number;
  unaided: number;
  streak: number;
  best_streak: number;
  /** In seconds; 0 before the first win. */
  fastest: number;
}

/** Everything about one game of the family, or one of a teacher's own. */
export interface Results {
  version: 1;
  /** Only a teacher's own game needs one. */
  title: string;
  at: number;
  /** The games that have dropped off the start of `recent`. */
  earlier: Totals;
  recent: Result[];
  /** For each month, such as "2026-03", a letter a day: see days.js. */
  days: Record<string, string>;
  /** For "any" deal, and for each grade. */
  bests?: Record<string, Best>;
}

/** Where a Store's documents are. */
export interface Keeping extends Pick<Storage, "getItem" | "setItem" | "removeItem"> {
  keys(): string[];
  takeRivals(name: string): (string | null)[];
}

declare global {
  /** On a pupil's page. Each widget has its own copy of our modules, and they must share this. */
  var fifteensSatchel: Keeping | undefined;
}
