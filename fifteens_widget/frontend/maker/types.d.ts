/** The shapes that maker/fields.py and maker/designer.py send. A number being typed is text. */

export interface Way {
  kind: "total" | "each" | "same";
  total: number | string;
  size: string;
  count: number | string;
  cards: number[];
  different: boolean;
  with_court: boolean;
  where: "usual" | "pile" | "direct";
}

export interface Fields {
  title: string;
  practises: string;
  ways: Way[];
  cards: number[];
  decks: number;
  shape: "grid" | "columns" | "pyramid";
  rows: number | string;
  columns: number | string;
  empty: number | string;
  stacks: number | string;
  height: number | string;
  refill: "waits" | "at once" | "never" | "passes";
  passes: number | string;
  pile_refuses: "nothing" | "over" | "misfits";
  stays: number[];
  foundations: boolean;
}

export interface Rate {
  label: string;
  wins: number;
  games: number;
  undecided: number;
  interval: [number, number];
}

export interface Report {
  /** Goes up whenever the fields were replaced, rather than edited here. */
  loads: number;
  fields: Fields;
  new_way: Way;
  limits: Record<
    "title" | "total" | "side" | "stacks" | "height" | "passes" | "ways" | "file",
    number
  >;
  starts: { id: string; title: string; is_example: boolean }[];
  /** Why the fields are refused. The rest of the report is then about the last rules accepted. */
  problem: string | null;
  file_problem: string | null;
  title: string;
  brief: string[];
  obstacle: string | null;
  suggestions: string[];
  rates: Rate[];
  found_no_win: boolean;
  is_working: boolean;
  is_served: boolean;
  query: string;
  toml: string;
  file_name: string;
}

export type Command = { name: string } & Record<string, unknown>;

export interface Model {
  get(name: "report"): Report;
  on(event: string, listener: (message: { picture: string | null }) => void): void;
  off(event: string, listener: (message: { picture: string | null }) => void): void;
  send(command: Command): void;
}

/** One section of the page, and how it follows the report. */
export interface Part {
  root: HTMLElement;
  show(report: Report): void;
}
