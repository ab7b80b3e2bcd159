// Generated from Python's annotations by `make generated`. Do not edit.

export interface Place {
  id: "play" | "lessons" | "practice" | "maker" | "teach" | "assignment";
  href: string;
}

export interface LanguageWishes {
  asked: string | null;
  own: string | null;
  group: string | null;
}

export interface ReadingWishes {
  asked: boolean | null;
  group: boolean;
}

export interface Page {
  is_whole: boolean;
  pupil: string | null;
  places: Array<Place>;
  lang: LanguageWishes;
  read_aloud: ReadingWishes;
}

export interface Envelope {
  key: number;
  turn: number;
  problem: string | null;
  parts: Record<string, any>;
  page: Page;
}

export interface Answer {
  view: string;
  number: number;
  value: any;
}

export interface Document {
  text: string | null;
  is_unreadable: boolean;
}

export interface Delivery {
  handled: Record<string, number>;
  answer: Answer | null;
  documents: Record<string, Document>;
}

export interface Catalogue {
  tag: string;
  direction: "ltr" | "rtl";
  languages: Array<string>;
  plurals: Array<number>;
  messages: Record<string, Array<string>>;
}
