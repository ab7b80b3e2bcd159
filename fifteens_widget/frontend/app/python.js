/** @import { Failure, Part, Report, Stage } from "./types.d.ts" */

import { Model } from "../link/model.js";

/** How long one command may take before the table is left to notice the silence. */
const LONGEST_THOUGHT_MS = 60_000;

/**
 * @typedef {object} Listeners
 * @property {(stage: Stage, fraction: number) => void} onProgress
 * @property {(isBusy: boolean) => void} onBusy
 * @property {(failure: Failure) => void} onFailure
 */

/** The page's end of the worker that runs Python. */
export class Python {
  /** @type {Map<Part, { model: Model, opened: Promise<Model> }>} */
  #parts = new Map();
  #unhandled = 0;
  #workingSince = 0;
  #hasFailed = false;
  #worker;
  #listeners;

  /**
   * @param {string} script
   * @param {Listeners} listeners
   */
  constructor(script, listeners) {
    this.#listeners = listeners;
    this.#worker = new Worker(script, { type: "module" });
    this.#worker.addEventListener("message", ({ data }) => this.#hear(data));
    this.#worker.addEventListener("error", ({ message }) =>
      this.#fail(
        message ? { cause: "crash", detail: message } : { cause: "download", detail: script },
      ),
    );
  }

  /**
   * The model of a part, once it has a snapshot.
   * @param {Part} part
   */
  open(part) {
    const known = this.#parts.get(part);
    if (known) return known.opened;
    const model = new Model((message) => this.#send(part, message));
    /** @type {Promise<Model>} */
    const opened = new Promise((resolve) => model.on("change:snapshot", () => resolve(model)));
    this.#parts.set(part, { model, opened });
    this.#post({ to: part, open: location.search });
    return opened;
  }

  /**
   * @param {Part} part
   * @param {unknown} message
   */
  #send(part, message) {
    if (this.#hasFailed) return;
    if (Reflect.get(Object(message), "do") !== "ping") {
      this.#post({ to: part, message });
    } else if (!this.#unhandled || performance.now() - this.#workingSince < LONGEST_THOUGHT_MS) {
      // Python cannot answer in the middle of a solve, but unlike a kernel it cannot vanish unseen.
      queueMicrotask(() => this.#parts.get(part)?.model.reply({ do: "pong" }));
    }
  }

  /** @param {object} request */
  #post(request) {
    this.#worker.postMessage(JSON.stringify(request));
    if (this.#unhandled++) return;
    this.#workingSince = performance.now();
    this.#listeners.onBusy(true);
  }

  /** @param {Report} report */
  #hear(report) {
    if (this.#hasFailed) return;
    if (typeof report === "string") {
      const { from, snapshot, reply } = JSON.parse(report);
      const model = this.#parts.get(from)?.model;
      if (snapshot) model?.show(snapshot);
      else model?.reply(reply);
    } else if (report.kind === "progress") {
      this.#listeners.onProgress(report.stage, report.fraction);
    } else if (report.kind === "failed") {
      this.#fail(report.failure);
    } else {
      this.#workingSince = performance.now();
      if (--this.#unhandled === 0) this.#listeners.onBusy(false);
    }
  }

  /** @param {Failure} failure */
  #fail(failure) {
    if (this.#hasFailed) return;
    this.#hasFailed = true;
    this.#worker.terminate();
    this.#listeners.onBusy(false);
    this.#listeners.onFailure(failure);
  }
}
