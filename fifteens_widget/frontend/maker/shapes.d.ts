// Generated from Python's annotations by `make generated`. Do not edit.

export interface Start {
  id: string;
  title: string;
  practises: string;
  edited: number;
}

export interface Control {
  kind: "text" | "number" | "choice" | "tick" | "ranks";
  name: string;
  label: string;
  value: string | boolean | Array<number>;
  choices?: Array<[string, string]>;
  faces?: Array<string>;
  placeholder?: string;
}

export interface Group {
  usual: Array<Control>;
  more: Array<Control>;
  more_label: string;
}

export interface Form {
  ways: Array<Group>;
  deck: Group;
  board: Group;
  name: Group;
}

export interface Rate {
  player: string;
  share: number;
  percent: string;
  basis: string;
}

export interface Verdict {
  kind: "good" | "hopeless" | "refused";
  title: string;
  text: string;
  gist: string;
  rates: Array<Rate>;
  suggestions: Array<[string, string]>;
  is_working: boolean;
}

export interface Sharing {
  brief: Array<string>;
  query: string;
  site: string;
  toml: string;
  file_name: string;
}

export interface MakerView {
  title: string;
  examples: Array<Start>;
  built_in: Array<Start>;
  own: Array<Start>;
  not_opened: string | null;
  longest_file: number;
  form: Form;
  can_add_way: boolean;
  can_undo: boolean;
  can_redo: boolean;
  verdict: Verdict;
  sharing: Sharing;
  own_query: string;
}

export type Snapshot = MakerView & import("../link/shapes.d.ts").Envelope;

export type Command =
  | { do: "set"; name: string; value: string | boolean | Array<number>; way?: number | null }
  | { do: "step"; name: string; by: number; way?: number | null }
  | { do: "add-way" }
  | { do: "remove-way"; way: number }
  | { do: "accept"; id: string }
  | { do: "start"; id: string }
  | { do: "open"; content: string }
  | { do: "undo" }
  | { do: "redo" }
  | { do: "deal" }
  | { do: "measure" }
  | { do: "site"; site: string }
  | { do: "qr"; address: string };
