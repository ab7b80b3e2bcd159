/** As much of a widget model as these views use, so that a static page can stand in for one. */
export interface Model<State> {
  get<Name extends keyof State>(name: Name): State[Name];
  on(event: string, listener: () => void): void;
  off(event: string, listener: () => void): void;
  send(command: object): void;
}

export interface Item {
  id: string;
  name: string;
  text?: string;
  svg?: string;
  on?: boolean | null;
  lit?: boolean;
  off?: boolean;
  gone?: boolean;
  given?: boolean;
}

export interface Group {
  style: "cards" | "frame" | "options" | "square";
  label: string;
  columns: number;
  items: Item[];
}

export interface Entry {
  before: string;
  after: string;
  decimal: boolean;
  value: string | null;
}

export interface TaskSnapshot {
  key: number;
  turn: number;
  kind: string;
  prompt: string;
  pictures: string[];
  groups: Group[];
  entry: Entry | null;
  found: string[] | null;
  buttons: { do: string; label: string; main: boolean; enabled: boolean }[];
  note: { tone: "right" | "retry" | "help" | "info"; text: string } | null;
  done: boolean;
}

export interface LessonSnapshot {
  title: string;
  number: number | null;
  index: number;
  steps: { title: string; done: boolean; reachable: boolean }[];
  canGoOn: boolean;
  next: { title: string; href: string } | null;
  name: string;
  pupil: string | null;
  progress: string | null;
  isRefused: boolean;
}

export interface CourseEntry {
  number: number;
  href: string;
  title: string;
  ages: string;
  aim: string;
  picture: string;
  name: string;
  pupil: string | null;
}
