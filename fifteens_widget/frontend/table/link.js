/** @import { Command, Model } from "./types.d.ts" */

const PING_EVERY_MS = 1000;
const PATIENCE_MS = 3000;
const CHECK_EVERY_MS = 200;

/** The line to Python: numbers each command, knows which are still on their way, hears silence. */
export class Link {
  /** @type {(Command & { number: number })[]} */
  pending = [];
  isAnswering = true;
  #view = Math.random().toString(36).slice(2);
  #sent = 0;
  /** @type {Map<number, (answer: never) => void>} */
  #awaited = new Map();
  /** @type {number | null} */
  #askedAt = null;
  #heardAt = performance.now();
  #beatAt = performance.now();
  #pingedAt = 0;
  #model;
  #onChange;

  /**
   * @param {Model} model
   * @param {HTMLElement} root the kernel is left in peace while this is out of sight
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(model, root, onChange, signal) {
    this.#model = model;
    this.#onChange = onChange;
    const onSnapshot = this.#onSnapshot.bind(this);
    const onReply = this.#onReply.bind(this);
    model.on("change:snapshot", onSnapshot);
    model.on("msg:custom", onReply);
    const heartbeat = setInterval(
      () => this.#beat(document.hidden || root.clientWidth === 0),
      CHECK_EVERY_MS,
    );
    signal.addEventListener("abort", () => {
      model.off("change:snapshot", onSnapshot);
      model.off("msg:custom", onReply);
      clearInterval(heartbeat);
    });
  }

  /**
   * Nothing is sent into silence, or it would all be played at once when Python came back.
   * @param {Command} command
   * @returns {number | null} the command's number, if it went
   */
  send(command) {
    if (!this.isAnswering) return null;
    const numbered = { ...command, number: ++this.#sent };
    this.pending.push(numbered);
    this.#post({ serial: this.#model.get("snapshot").serial, ...numbered, view: this.#view });
    return numbered.number;
  }

  /**
   * @template Answer
   * @param {Command} command
   * @returns {Promise<Answer>} left unsettled if Python refuses, which the notice then explains
   */
  ask(command) {
    return new Promise((resolve) => {
      const number = this.send(command);
      if (number) this.#awaited.set(number, resolve);
    });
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
    const handled = this.#model.get("snapshot").handled[this.#view] ?? 0;
    this.pending = this.pending.filter((command) => command.number > handled);
    this.#heard();
    this.#onChange();
  }

  /** @param {{ name: string, view?: string, number: number, answer: never }} reply */
  #onReply(reply) {
    if (reply.view === this.#view) {
      this.#awaited.get(reply.number)?.(reply.answer);
      this.#awaited.delete(reply.number);
    }
    const wasSilent = !this.isAnswering;
    this.#heard();
    if (wasSilent) this.#onChange();
  }

  #heard() {
    this.#askedAt = null;
    this.#heardAt = performance.now();
    this.isAnswering = true;
  }

  /** @param {boolean} isHidden */
  #beat(isHidden) {
    const now = performance.now();
    // A hidden or frozen page cannot have heard an answer, so that time does not count.
    const wasAsleep = isHidden || now - this.#beatAt > PATIENCE_MS / 2;
    this.#beatAt = now;
    if (wasAsleep) {
      this.#askedAt = null;
    } else if (this.isAnswering && this.#askedAt !== null && now - this.#askedAt > PATIENCE_MS) {
      this.isAnswering = false;
      this.pending = [];
      this.#onChange();
    } else if (now - Math.max(this.#heardAt, this.#pingedAt) >= this.#pingGap) {
      this.#pingedAt = now;
      this.#post({ name: "ping" });
    }
  }

  get #pingGap() {
    return this.#askedAt === null ? PING_EVERY_MS : PATIENCE_MS;
  }
}
