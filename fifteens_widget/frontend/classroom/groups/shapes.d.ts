// Generated from Python's annotations by `make generated`. Do not edit.

export interface GroupCard {
  id: number;
  name: string;
  work: string;
  is_overruled: boolean;
}

export interface Member {
  id: number;
  name: string;
  alias: string;
  group: number | null;
}

export interface GroupsView {
  groups: Array<GroupCard>;
  pupils: Array<Member>;
  target: number | null;
  sent_to: string;
}

export type Snapshot = GroupsView & import("../../link/shapes.d.ts").Envelope;

export type Command =
  | { do: "save"; group: number | null; name: string; pupils: Array<number> }
  | { do: "delete"; group: number }
  | { do: "choose"; group: number | null }
  | { do: "open"; group: number }
  | { do: "paste"; link: string }
  | { do: "send"; group: number | null }
  | { do: "send-again"; group: number }
  | { do: "take-back"; group: number | null };
