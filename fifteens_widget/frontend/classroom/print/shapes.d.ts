// Generated from Python's annotations by `make generated`. Do not edit.

export interface Option {
  value: string;
  label: string;
}

export interface PrintView {
  sheets: Array<Option>;
  mats: Array<Option>;
}

export type Snapshot = PrintView & import("../../link/shapes.d.ts").Envelope;

export type Command = never;
