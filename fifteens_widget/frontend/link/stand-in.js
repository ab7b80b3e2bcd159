/** Stands in for a widget's model, so that any view runs where there is no Jupyter. */
export class StandIn {
  /** @type {any} */
  snapshot;
  /** @type {any} */
  catalogue;
  #events = new EventTarget();
  on = this.#events.addEventListener.bind(this.#events);
  off = this.#events.removeEventListener.bind(this.#events);
  emit = (/** @type {string} */ name) => this.#events.dispatchEvent(new Event(name));
  get = (/** @type {"snapshot" | "catalogue"} */ name) => this[name];

  /** @param {(command: unknown) => void} send */
  constructor(send) {
    this.send = send;
  }
}
