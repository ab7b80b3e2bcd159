/** @import { AnyCommand, Envelope, Line, Model } from "./types.d.ts" */

const PING_EVERY_MS = 1000;
const PATIENCE_MS = 3000;
const CHECK_EVERY_MS = 200;

/** The way to Python: numbers each command, knows which are still on their way, hears silence. */
export class Link {
  isAnswering = true;
  /** Called before each command, so that news from another tab goes first. */
  beforeSending = () => {};
  /** @type {{ number: number, path: string, command: AnyCommand, message: object, at: number }[]} */
  #pending = [];
  /** @type {Map<number, (answer: never) => void>} */
  #awaited = new Map();
  /** @type {Set<() => void>} */
  #listeners = new Set();
  #view = Math.random().toString(36).slice(2);
  #sent = 0;
  /** @type {number | null} */
  #askedAt = null;
  #heardAt = performance.now();
  #beatAt = performance.now();
  #pingedAt = 0;
  #model;

  /**
   * @param {Model} model
   * @param {() => boolean} isInUse the kernel is left in peace while this is false
   * @param {AbortSignal} signal
   */
  constructor(model, isInUse, signal) {
    this.#model = model;
    const onSnapshot = () => this.#onSnapshot();
    const onPong = () => this.#onPong();
    model.on("change:snapshot", onSnapshot);
    model.on("msg:custom", onPong);
    const heartbeat = setInterval(() => this.#beat(isInUse()), CHECK_EVERY_MS);
    signal.addEventListener("abort", () => {
      model.off("change:snapshot", onSnapshot);
      model.off("msg:custom", onPong);
      clearInterval(heartbeat);
    });
  }

  /**
   * The line to the outermost session, or to a part of it.
   * @template {Envelope} Snapshot
   * @template Command
   * @param {string[]} [to]
   * @returns {Line<Snapshot, Command>}
   */
  line(to = []) {
    const link = this;
    const path = to.join("/");
    let snapshot = link.#at(to);
    /** @param {unknown} command */
    const send = (command) => link.#send(to, snapshot.key, /** @type {AnyCommand} */ (command));
    return {
      get snapshot() {
        snapshot = link.#at(to) ?? snapshot; // A part that has gone keeps its last word.
        return /** @type {Snapshot} */ (snapshot);
      },
      get pending() {
        const own = link.#pending.filter((sent) => sent.path === path);
        return own.map(({ command }) => /** @type {Command} */ (command));
      },
      get isAnswering() {
        return link.isAnswering;
      },
      send: (command) => send(command) !== null,
      ask: (command) =>
        new Promise((resolve) => {
          const number = send(command);
          if (number) link.#awaited.set(number, resolve);
        }),
      onChange(listener, signal) {
        link.#listeners.add(listener);
        signal.addEventListener("abort", () => link.#listeners.delete(listener));
      },
      part: (name) => link.line([...to, name]),
    };
  }

  /**
   * @param {string[]} to
   * @returns {Envelope}
   */
  #at(to) {
    return to.reduce((whole, name) => whole?.parts[name], this.#model.get("snapshot"));
  }

  /**
   * Nothing is sent into silence, or it would all be played at once when Python came back.
   * @param {string[]} to
   * @param {number} key of the snapshot that the view last read
   * @param {AnyCommand} command
   */
  #send(to, key, command) {
    if (!this.isAnswering) return null;
    if (command.do !== "stored") this.beforeSending();
    const number = ++this.#sent;
    const message = { key, ...command, to, view: this.#view, number };
    this.#pending.push({ number, path: to.join("/"), command, message, at: performance.now() });
    this.#post(message);
    return number;
  }

  /** @param {object} message */
  #post(message) {
    this.#askedAt ??= performance.now();
    try {
      this.#model.send(message);
    } catch {
      // A dead kernel's channel throws. The silence that follows is what gets reported.
    }
  }

  #onSnapshot() {
    const { handled, answer } = this.#model.get("snapshot");
    this.#pending = this.#pending.filter(({ number }) => number > (handled[this.#view] ?? 0));
    if (answer?.view === this.#view) {
      this.#awaited.get(answer.number)?.(/** @type {never} */ (answer.value));
      this.#awaited.delete(answer.number);
    }
    this.#heard(true);
  }

  /** What was sent before the ping and is still unanswered was lost, and a repeat does no harm. */
  #onPong() {
    this.#heard(!this.isAnswering);
    for (const sent of this.#pending.filter(({ at }) => at < this.#pingedAt)) {
      this.#post(sent.message);
    }
  }

  /** @param {boolean} isNews */
  #heard(isNews) {
    this.#askedAt = null;
    this.#heardAt = performance.now();
    this.isAnswering = true;
    if (isNews) this.#tell();
  }

  #tell() {
    for (const listener of [...this.#listeners]) if (this.#listeners.has(listener)) listener();
  }

  /** @param {boolean} isInUse */
  #beat(isInUse) {
    const now = performance.now();
    // A hidden or frozen page cannot have heard an answer, so that time does not count.
    const wasAsleep = document.hidden || now - this.#beatAt > PATIENCE_MS / 2;
    const gap = this.isAnswering ? PING_EVERY_MS : PATIENCE_MS;
    const isDue = now - Math.max(this.#heardAt, this.#pingedAt, this.#askedAt ?? 0) >= gap;
    this.#beatAt = now;
    if (wasAsleep) {
      this.#askedAt = null;
    } else if (this.isAnswering && this.#askedAt !== null && now - this.#askedAt > PATIENCE_MS) {
      this.isAnswering = false;
      this.#pending = [];
      this.#tell();
    } else if (isDue && (isInUse || !this.isAnswering || this.#pending.length > 0)) {
      this.#pingedAt = now;
      this.#post({ do: "ping" });
    }
  }
}
