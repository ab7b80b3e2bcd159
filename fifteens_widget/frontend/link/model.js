/** A stand-in for a widget's model: all that the table and the tasks ask of Jupyter. */
export class Model {
  /** @type {unknown} */
  #snapshot;
  catalogue = { tag: "en", direction: "ltr", plurals: [], messages: {} };
  /** @type {Map<string, Set<(message: never) => void>>} */
  #listeners = new Map();

  /** @param {(message: unknown) => void} send */
  constructor(send) {
    this.send = send;
  }

  /**
   * @template Value
   * @param {"snapshot" | "catalogue"} name
   * @returns {Value}
   */
  get(name) {
    return /** @type {Value} */ (name === "snapshot" ? this.#snapshot : this.catalogue);
  }

  /**
   * @param {string} event
   * @param {(message: never) => void} listener
   */
  on(event, listener) {
    this.#listeners.set(event, (this.#listeners.get(event) ?? new Set()).add(listener));
  }

  /**
   * @param {string} event
   * @param {(message: never) => void} listener
   */
  off(event, listener) {
    this.#listeners.get(event)?.delete(listener);
  }

  /** @param {unknown} snapshot */
  show(snapshot) {
    this.#snapshot = snapshot;
    this.#emit("change:snapshot", snapshot);
  }

  /** @param {unknown} message */
  reply(message) {
    this.#emit("msg:custom", message);
  }

  /**
   * @param {string} event
   * @param {unknown} message
   */
  #emit(event, message) {
    for (const listener of [...(this.#listeners.get(event) ?? [])]) {
      listener(/** @type {never} */ (message));
    }
  }
}
