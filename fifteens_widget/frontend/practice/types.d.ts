// The shape of what Python sends: see teaching/practice/session.py.

import type { TaskSnapshot } from "../task/types.d.ts";

export interface Menu {
  game: string;
  /** Only a teacher's own game has a title. */
  games: { id: string; total: number; title: string | null }[];
  topics: { title: string; skills: { id: string; label: string; stars: number }[] }[];
  facts: string[];
}

export interface Round {
  subject: string;
  title: string;
  /** Null in a round of several skills, as `stars` is. */
  level: number | null;
  stars: number | null;
  stars_won: number;
  length: number;
  place: number;
  marks: ("first time" | "got there" | "skipped")[];
  is_return: boolean;
  missed: string[];
  can_repeat: boolean;
  /** Null once the round is finished. */
  task: TaskSnapshot | null;
}

export interface PracticeSnapshot {
  is_ready: boolean;
  menu: Menu | null;
  round: Round | null;
  progress: { version: number; games: unknown[]; facts: unknown[] };
  /** Whether the stored progress sent with the last command could not be read. */
  is_refused: boolean;
}
