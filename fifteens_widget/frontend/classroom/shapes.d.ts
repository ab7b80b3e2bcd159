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

export interface Option {
  value: string;
  label: string;
}

export interface TeacherView {
  pupils: Array<PupilCard>;
  skills: Array<SkillTally>;
  slips: Array<CommonSlip>;
  facts: Array<FactTally>;
  pool: Array<Pooled>;
  id: number;
  name: string;
  code: string;
  seats: number;
  is_saving: boolean;
  sent_to: string;
  classes: Array<string>;
  records_path: string;
  pages: Array<Option>;
  games: Array<Option>;
  sheets: Array<Option>;
  mats: Array<Option>;
}

export type Snapshot = TeacherView & import("../link/shapes.d.ts").Envelope;

export type Command =
  | { do: "send"; page: string }
  | { do: "deal"; game: string; deal?: string; link?: string }
  | { do: "new-code" }
  | { do: "open-class"; name: string }
  | { do: "delete-pupil"; pupil: number }
  | { do: "delete-class"; id: number };

export interface ProjectorView {
  name: string;
  code: string;
  addresses: Array<string>;
  qr_code: string;
  here: number;
}
