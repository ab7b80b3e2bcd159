/** What `/teacher/state` answers with. */
export interface State {
  id: number;
  name: string;
  code: string;
  seats: number;
  sentTo: string;
  classes: string[];
  pupils: Pupil[];
  skills: (Tally & { skill: string })[];
  slips: (Slip & { skill: string; times: number; pupils: number })[];
  facts: (Tally & { first: number; second: number })[];
  pool: Pooled[];
}

export interface Pupil {
  id: number;
  name: string;
  alias: string;
  state: "working" | "stuck" | "quiet" | "finished" | "away";
  place: string;
  step: { step: number; steps: number; title: string | null } | null;
  slip: Slip | null;
  tried: number;
  correct: number;
  played: number;
  won: number;
}

export interface Slip {
  question: string;
  answer: string;
  label: string;
}

export interface Tally {
  tried: number;
  wrong: number;
}

export interface Pooled {
  game: string;
  strategy: string;
  wins: number;
  games: number;
  pupils: number;
  interval: [number, number];
}
