// Generated from Python's annotations by `make generated`. Do not edit.

export interface StepReached {
  step: number;
  steps: number;
  title: string;
}

export interface Slip {
  question: string;
  answer: string;
  label: string;
}

export interface PupilCard {
  id: number;
  name: string;
  alias: string;
  state: "working" | "stuck" | "quiet" | "finished" | "away";
  has_seat: boolean;
  place: string;
  step: StepReached | null;
  slip: Slip | null;
  finished: Array<string>;
  tried: number;
  correct: number;
  played: number;
  won: number;
}

export interface SkillTally {
  skill: string;
  tried: number;
  wrong: number;
}

export interface CommonSlip {
  question: string;
  answer: string;
  label: string;
  skill: string;
  times: number;
  pupils: number;
}

export interface FactTally {
  first: number;
  second: number;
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

export interface ReportsView {
  pupils: Array<PupilCard>;
  skills: Array<SkillTally>;
  slips: Array<CommonSlip>;
  facts: Array<FactTally>;
  pool: Array<Pooled>;
  period: "today" | "all";
}

export type Snapshot = ReportsView & import("../../link/shapes.d.ts").Envelope;

export type Command =
  | { do: "period"; period: "today" | "all" };
