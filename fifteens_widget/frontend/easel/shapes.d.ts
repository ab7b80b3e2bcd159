// Generated from Python's annotations by `make generated`. Do not edit.

export interface EaselView {
  width: number;
  height: number;
  mistake: string | null;
}

export type Snapshot = EaselView & import("../link/shapes.d.ts").Envelope;

export type Command = never;

export interface SurfaceView {
  description: string;
  widget: string | null;
  svg: string | null;
}
