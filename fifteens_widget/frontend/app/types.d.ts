// What passes between the page, its worker and its service worker: see hosting/site/build.py.

export type Part = "table" | "practice";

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
}

// TypeScript cannot load its types for workers beside those for pages.

export interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

export interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
}
