// In a class, a pupil's documents live in the records. The tablet holds one only until the server
// has it, under the name that the first release kept it by, so what that left is taken in too.

import { attempt, prefixFor } from "../../storage/store.js";
import { mergedText } from "../../table/keeping/rivals.js";
import { request } from "../requests.js";

const PAUSE_MS = 250;
const RETRY_MS = 2000;

/**
 * One text of a document. It has an `id` once the server has it, and a `place` while the tablet
 * does. `replaces` are the copies that are to go once it is safe.
 * @typedef {{ name: string, text: string | null, id?: number, place?: string, replaces?: Copy[] }} Copy
 */

export class Satchel {
  /** @type {Map<string, Copy[]>} The last of each is the one in use, and the others its rivals. */
  #copies = new Map();
  /** @type {Set<Copy>} */
  #unsent = new Set();
  /** Documents whose rivals a session has been given to merge. */
  #merged = new Set();
  #isSending = false;
  #prefix;
  #address;
  #xsrf;

  /** @param {{ key: string, keys: string[], documents: Copy[], xsrf: string }} contents */
  constructor({ key, keys, documents, xsrf }) {
    this.#prefix = prefixFor(key);
    this.#address = `/class/satchel/${key}`;
    this.#xsrf = xsrf;
    const left = keys.flatMap(leftOnTablet);
    for (const copy of left) this.#unsent.add(copy);
    for (const copy of [...documents, ...left]) {
      this.#copies.set(copy.name, [...(this.#copies.get(copy.name) ?? []), copy]);
    }
    for (const [name, copies] of this.#copies) if (copies.length > 1) this.#settle(name, copies);
    this.#send();
  }

  keys() {
    const held = [...this.#copies].filter(([, copies]) => copies.at(-1)?.text !== null);
    return held.map(([name]) => this.#prefix + name);
  }

  /** @param {string} key */
  getItem(key) {
    return this.#copies.get(this.#nameOf(key))?.at(-1)?.text ?? null;
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  setItem(key, text) {
    if (text !== this.getItem(key)) this.#write(this.#nameOf(key), text);
  }

  /** @param {string} key */
  removeItem(key) {
    if (this.getItem(key) !== null) this.#write(this.#nameOf(key), null);
  }

  /**
   * Other texts of a document. The caller must merge them, since its next write replaces them.
   * @param {string} name
   */
  takeRivals(name) {
    this.#merged.add(name);
    return (this.#copies.get(name) ?? []).slice(0, -1).flatMap(({ text }) => text ?? []);
  }

  /** @param {string} key */
  #nameOf(key) {
    return key.slice(this.#prefix.length);
  }

  /**
   * @param {string} name
   * @param {Copy[]} copies
   */
  #settle(name, copies) {
    const text = mergedText(
      name,
      copies.map((copy) => copy.text ?? ""),
    );
    // A page that only reads, such as the course, then shows the one with the most work in it.
    if (text === null) copies.sort((a, b) => (a.text ?? "").length - (b.text ?? "").length);
    else this.#write(name, text, true);
  }

  /**
   * @param {string} name
   * @param {string | null} text
   */
  #write(name, text, isOverAll = text === null || this.#merged.has(name)) {
    const staying = [...(this.#copies.get(name) ?? [])];
    const going = staying.splice(isOverAll ? 0 : -1);
    const replaces = going.flatMap((old) =>
      this.#unsent.delete(old) ? [...(old.replaces ?? []), old] : old,
    );
    const place = this.#prefix + name;
    const copy = { name, text, place, replaces };
    attempt(() =>
      text === null ? localStorage.removeItem(place) : localStorage.setItem(place, text),
    );
    this.#copies.set(name, [...staying, copy]);
    this.#unsent.add(copy);
    this.#send();
  }

  async #send() {
    if (this.#isSending) return;
    this.#isSending = true;
    await null; // One move changes several documents.
    while (this.#unsent.size > 0) {
      const copies = [...this.#unsent];
      const changes = copies.map(({ name, text, replaces = [] }) => ({
        name,
        text,
        replaces: replaces.flatMap(({ id }) => id ?? []),
      }));
      const headers = { "X-XSRFToken": this.#xsrf };
      const reply = await request(this.#address, {
        method: "POST",
        headers,
        body: JSON.stringify(changes),
      });
      if (reply?.ok) copies.forEach((copy, at) => void this.#arrived(copy, reply.data.ids[at]));
      await new Promise((resolve) => setTimeout(resolve, reply?.ok ? PAUSE_MS : RETRY_MS));
    }
    this.#isSending = false;
  }

  /**
   * @param {Copy} copy
   * @param {number | undefined} id
   */
  #arrived(copy, id) {
    const isLatest = this.#unsent.delete(copy);
    for (const { place, text } of isLatest ? [copy, ...(copy.replaces ?? [])] : []) {
      attempt(
        () => place && localStorage.getItem(place) === text && localStorage.removeItem(place),
      );
    }
    Object.assign(copy, { id, replaces: [] });
  }
}

/**
 * @param {string} key
 * @returns {Copy[]}
 */
function leftOnTablet(key) {
  const prefix = prefixFor(key);
  try {
    return Object.entries(localStorage)
      .filter(([place]) => place.startsWith(prefix))
      .map(([place, text]) => ({ name: place.slice(prefix.length), text, place }));
  } catch {
    return [];
  }
}
