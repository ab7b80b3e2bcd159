import type { Catalogue, Delivery, Envelope } from "./shapes.d.ts";

export type { Envelope };

/** Any command. Each screen's shapes.d.ts lists its own. */
export interface AnyCommand {
  do: string;
}

/** A view's way to its session, whether that is the whole screen or a part of one. */
export interface Line<Snapshot extends Envelope = Envelope, Command = AnyCommand> {
  /** The last word from Python. */
  readonly snapshot: Snapshot;
  /** Commands that are sent and not yet answered, oldest first. */
  readonly pending: Command[];
  readonly isAnswering: boolean;
  /** Nothing is sent into silence. Returns whether the command went. */
  send(command: Command): boolean;
  /** Left unsettled if Python refuses, which the snapshot then explains. */
  ask<Answer>(command: Command): Promise<Answer>;
  /** Call `listener` on each snapshot, and when silence begins or ends. */
  onChange(listener: () => void, signal: AbortSignal): void;
  part<Part extends Envelope, PartCommand>(name: string): Line<Part, PartCommand>;
}

/** The part of anywidget's model that we use, so that a small stand-in can host any screen. */
export interface Model {
  get(name: "snapshot"): Envelope & Delivery;
  get(name: "catalogue"): Catalogue;
  on(event: string, listener: () => void): void;
  off(event: string, listener: () => void): void;
  send(message: unknown): void;
}
