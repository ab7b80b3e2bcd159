// Generated from Python's annotations by `make generated`. Do not edit.

export interface StepState {
  title: string;
  is_done: boolean;
  is_reachable: boolean;
}

export interface Onward {
  title: string;
  href: string;
}

export interface LessonView {
  title: string;
  number: number | null;
  index: number;
  steps: Array<StepState>;
  can_go_on: boolean;
  next: Onward | null;
  one_page: string | null;
  by_steps: string | null;
  has_work: boolean;
  can_bring_back: boolean;
  is_ready: boolean;
}

export type Snapshot = LessonView & import("../link/shapes.d.ts").Envelope;

export type Command =
  | { do: "go"; step: number }
  | { do: "restart" }
  | { do: "bring-back" };

export interface StepView {
  number: number | null;
  title: string;
  is_done: boolean;
  has_work: boolean;
}

export interface GuestView {
  model_id: string;
}

export interface Tile {
  title: string;
  href: string;
  number: number | null;
  ages: string | null;
  aim: string | null;
  picture: string;
  percent: number;
  problem: string | null;
  suggestion: string | null;
}

export interface AgeGroup {
  ages: string | null;
  places: Array<number>;
}

export interface CourseView {
  lessons: Array<Tile>;
  groups: Array<AgeGroup>;
}
