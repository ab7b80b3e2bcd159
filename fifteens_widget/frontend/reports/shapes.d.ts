// Generated from Python's annotations by `make generated`. Do not edit.

export interface Mark {
  standing: "secure" | "shaky" | "not-enough";
  questions: number;
  unaided: number;
}

export interface PupilRow {
  id: number;
  name: string;
  tried: number;
  right: number;
  helped: number;
  marks: Array<Mark | null>;
}

export interface SkillTally {
  id: string;
  label: string;
  tried: number;
  wrong: number;
}

export interface Shown {
  at: number;
  skill: string;
  question: string;
  answer: string;
  right: boolean;
  slip: string;
  help: number;
  attempt: number | null;
}

export interface CommonSlip {
  label: string;
  skill: string;
  times: number;
  pupils: number;
  example: Shown | null;
}

export interface FactTally {
  first: number;
  second: number;
  tried: number;
  wrong: number;
}

export interface SmallGroup {
  pupils: Array<number>;
  skill: string;
  label: string;
  level: number;
  rules: string;
  slip: string;
}

export interface Score {
  right: number;
  questions: number;
}

export interface Sittings {
  pupil: number;
  before: Score | null;
  after: Score | null;
}

export interface CheckChange {
  label: string;
  day: string;
  pupils: Array<Sittings>;
  paired: number;
  before: Score;
  after: Score;
}

export interface ClassReport {
  pupils: Array<PupilRow>;
  skills: Array<SkillTally>;
  slips: Array<CommonSlip>;
  facts: Array<FactTally>;
  groups: Array<SmallGroup>;
  checks: Array<CheckChange>;
}

export interface SkillMark {
  standing: "secure" | "shaky" | "not-enough";
  questions: number;
  unaided: number;
  id: string;
  label: string;
  was: "secure" | "shaky" | "not-enough";
  is_recent: boolean;
}

export interface FactMark {
  standing: "secure" | "shaky" | "not-enough";
  questions: number;
  unaided: number;
  first: number;
  second: number;
}

export interface OwnSlip {
  label: string;
  times: number;
  examples: Array<Shown>;
}

export interface Week {
  monday: string;
  questions: number;
  unaided: number;
}

export interface AtTheTable {
  games: number;
  won: number;
  sets: number;
  overshoots: number;
  mixed: number;
  hints: number;
}

export interface PupilReport {
  id: number;
  name: string;
  tried: number;
  right: number;
  helped: number;
  skills: Array<SkillMark>;
  facts: Array<FactMark>;
  slips: Array<OwnSlip>;
  weeks: Array<Week>;
  checks: Array<CheckChange>;
  play: AtTheTable;
  answers: Array<Shown>;
}
