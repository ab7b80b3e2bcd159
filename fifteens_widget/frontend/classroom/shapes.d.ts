// Generated from Python's annotations by `make generated`. Do not edit.

export interface TeacherView {
  name: string;
  code: string;
  is_saving: boolean;
  is_paused: boolean;
  tab: string;
}

export type Snapshot = TeacherView & import("../link/shapes.d.ts").Envelope;

export type Command =
  | { do: "open"; tab: string }
  | { do: "pause"; on: boolean };

export interface ProjectorView {
  name: string;
  code: string;
  addresses: Array<string>;
  qr_code: string;
  here: number;
}
