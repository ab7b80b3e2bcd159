// What passes between the page, its worker and its service worker: see hosting/site/build.py.

export type Screen = "table" | "practice" | "lessons" | "maker" | "teach" | "assignment";
export type View = "table" | "practice" | "course" | "lesson" | "maker" | "teach" | "assignment";

export interface Assets {
  worker: string;
  views: string;
  styles: string;
  /** The views' words, by language. */
  catalogues: Record<string, string>;
}

/** To the worker, which hands it to hosting/site/bridge.py. */
export interface Request {
  id: number;
  screen: Screen;
  language?: string;
  open?: string;
  command?: unknown;
}

export interface Download {
  path: string;
  size: number;
}

export interface PythonFiles {
  loader: string;
  glue: string;
  wasm: Download;
  library: Download;
  package: Download;
  /** The Python of every screen but the table, and the lessons. */
  teaching: Download;
  languages: Record<string, Download>;
  /** The runtime's own account of its version and platform. */
  about: object;
}

export type Stage = "fetching" | "starting" | "dealing";

/** Why the app cannot go on. */
export interface Failure {
  cause: "download" | "browser" | "file" | "crash";
  detail: string;
}

/** From the worker. Text is JSON from hosting/site/bridge.py. */
export type Report =
  | string
  | { kind: "progress"; stage: Stage; fraction: number }
  | { kind: "handled" }
  | { kind: "failed"; failure: Failure };

export interface Build {
  id: string;
  /** The subresource integrity of each path. */
  assets: Record<string, string>;
  /** Further assets for each language, kept once somebody has asked for it. */
  languages: Record<string, Record<string, string>>;
}

// TypeScript cannot load its types for workers beside those for pages.

export interface WorkerEvent extends Event {
  request: globalThis.Request;
  data: { language?: string };
  source: { postMessage(message: unknown): void };
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

export interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
}
