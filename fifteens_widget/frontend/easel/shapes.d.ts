// Generated from Python's annotations by `make generated`. Do not edit.

export interface EaselView {
  width: number;
  height: number;
  mistake: string | null;
}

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

export type Snapshot = EaselView & Envelope;

export type Command = never;

export interface SurfaceView {
  description: string;
  widget: string | null;
  svg: string | null;
}
