/** @import { Failure, Report, Request, Screen, Stage, View } from "./types.d.ts" */

import { StandIn } from "../link/stand-in.js";

/** How long one command may take before the link is left to notice the silence. */
const LONGEST_THOUGHT_MS = 60_000;

/**
 * @typedef {object} Listeners
 * @property {(stage: Stage, fraction: number) => void} onProgress
 * @property {(isBusy: boolean) => void} onBusy
 * @property {(failure: Failure) => void} onFailure
 */

/** One session in the worker, and the view that shows it. */
export class Session extends StandIn {
  /** @type {View} */
  view = "table";
}

/** The page's end of the worker that runs Python. */
export class Python {
  /** @type {Map<Screen, { id: number, session: Session }>} */
  #sessions = new Map();
  #openings = 0;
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
   * A new session, once it has a snapshot. It takes the place of that screen's last.
   * @param {Screen} screen
   * @param {string} query
   * @param {string} language
   * @returns {Promise<Session>}
   */
  open(screen, query, language) {
    const id = ++this.#openings;
    const session = new Session((command) => this.#send(session, { id, screen, command }));
    this.#sessions.set(screen, { id, session });
    this.#post({ id, screen, open: query, language });
    return new Promise((resolve) => session.on("change:snapshot", () => resolve(session)));
  }

  /**
   * @param {Session} session
   * @param {Request} request
   */
  #send(session, request) {
    if (this.#hasFailed) return;
    const command = Object(request.command);
    if (command.do !== "ping") {
      this.#post(command.tag ? { ...request, language: command.tag } : request);
    } else if (!this.#unhandled || performance.now() - this.#workingSince < LONGEST_THOUGHT_MS) {
      // Python cannot answer in the middle of a solve, but unlike a kernel it cannot vanish unseen.
      queueMicrotask(() => session.emit("msg:custom"));
    }
  }

  /** @param {Request} request */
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
      const { id, view, snapshot } = JSON.parse(report);
      const asker = [...this.#sessions.values()].find((each) => each.id === id)?.session;
      if (asker) Object.assign(asker, { view, snapshot }).emit("change:snapshot");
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
