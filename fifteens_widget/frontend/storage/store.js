/** @import { Keeping } from "./types.d.ts" */

const ASIDE = "aside:";
const RIVAL = "rival:";
const PROBE = "fifteens-probe";

/** Keys that another tab has removed. An import writes them again before this tab can look. */
const erased = new Set();
addEventListener("storage", ({ key, newValue }) => newValue === null && erased.add(key));

/** @type {Keeping} */
const BROWSER = {
  keys: () => Object.keys(localStorage),
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, text) => localStorage.setItem(key, text),
  removeItem: (key) => localStorage.removeItem(key),
  takeRivals: (name) => (erased.delete(prefixFor(null) + name) ? [null] : []),
};

/** @param {string | null} pupil */
export function prefixFor(pupil) {
  return pupil ? `fifteens@${encodeURIComponent(pupil)}:` : "fifteens:";
}

/**
 * Named, versioned documents in localStorage or, for a pupil, in the class's records. What the
 * browser refuses is held for this visit, and what cannot be read is set aside, never overwritten.
 */
export class Store {
  /** True once this visit has come across something that it could not read. */
  hasSetAside = false;
  /** @type {Map<string, string | null>} */
  #unsaved = new Map();
  /** Unreadable, with no room for a copy, so they must stay just as they are. */
  #untouchable = new Set();
  /** @type {Map<string, string[]>} Where the rivals are that a document's next write replaces. */
  #taken = new Map();
  /** @type {boolean | undefined} */
  #canWrite;
  #keeping;

  /** @param {string | null} [pupil] in class mode, where two pupils may share a browser */
  constructor(pupil = null) {
    this.prefix = prefixFor(pupil);
    this.#keeping = (pupil && globalThis.fifteensSatchel) || BROWSER;
    this.isInRecords = this.#keeping !== BROWSER;
  }

  /**
   * Other texts of a document, which its next write replaces. Merge them first. Outside a class,
   * null says that another tab has erased it, so that the old is not merged into the new.
   * @param {string} name
   */
  takeRivals(name) {
    const places = this.names(RIVAL).filter((place) => nameAt(place) === name);
    this.#taken.set(name, places);
    return [...this.#keeping.takeRivals(name), ...places.map((place) => this.text(place))];
  }

  /**
   * Keep another text of a document, until a session that understands it has merged the two.
   * @param {string} name
   * @param {string} text
   */
  putRival(name, text) {
    this.put(this.#place(RIVAL, name, text), text);
  }

  /** False while the browser's storage is blocked or full. */
  get isKeeping() {
    if (this.isInRecords) return true;
    if (this.#unsaved.size > 0) return false;
    this.#canWrite ??= attempt(() => {
      localStorage.setItem(PROBE, "");
      localStorage.removeItem(PROBE);
    });
    return this.#canWrite;
  }

  /** @param {string} [start] */
  names(start = "") {
    /** @type {string[]} */
    let keys = [];
    attempt(() => {
      keys = this.#keeping.keys();
    });
    const stored = keys.flatMap((key) => this.nameOf(key) ?? []);
    return [...new Set([...stored, ...this.#unsaved.keys()])]
      .filter((name) => name.startsWith(start) && this.#unsaved.get(name) !== null)
      .sort();
  }

  /** @param {string | null} key */
  nameOf(key) {
    return key?.startsWith(this.prefix) ? key.slice(this.prefix.length) : null;
  }

  /**
   * @param {string} name
   * @returns {string | null}
   */
  text(name) {
    return this.#unsaved.has(name) ? (this.#unsaved.get(name) ?? null) : this.#stored(name);
  }

  /** @param {string} name */
  #stored(name) {
    try {
      return this.#keeping.getItem(this.prefix + name);
    } catch {
      return null;
    }
  }

  /**
   * @template Document
   * @param {string} name
   * @param {(value: Document) => boolean} isSound
   * @returns {Document | null}
   */
  read(name, isSound) {
    const text = this.text(name);
    if (text === null) return null;
    try {
      const value = JSON.parse(text);
      if (isSound(value)) return value;
    } catch {
      // Not JSON, or so far from the right shape that checking it failed.
    }
    this.setAside(name);
    return null;
  }

  /**
   * @param {string} name
   * @param {object} document with a `version`
   */
  write(name, document) {
    this.put(name, JSON.stringify(document));
    // Room may have been made since the others were refused.
    if (!this.#unsaved.has(name)) for (const held of [...this.#unsaved]) this.put(...held);
  }

  /**
   * @param {string} name
   * @param {string | null} text null removes it
   * @returns {boolean} whether the browser took it
   */
  put(name, text) {
    const key = this.prefix + name;
    const isDone =
      !this.#untouchable.has(name) &&
      attempt(() =>
        text === null ? this.#keeping.removeItem(key) : this.#keeping.setItem(key, text),
      );
    if (isDone) this.#unsaved.delete(name);
    else this.#unsaved.set(name, text);
    if (isDone && text !== null) {
      this.#canWrite = true;
      for (const place of this.#taken.get(name)?.splice(0) ?? []) this.put(place, null);
    }
    return isDone;
  }

  /** @param {string} name */
  setAside(name) {
    const text = this.text(name);
    if (text === null) return;
    this.hasSetAside = true;
    const copy = this.placeAside(name, text);
    if (!this.put(copy, text)) {
      this.#unsaved.delete(copy);
      this.#untouchable.add(name);
    }
    this.put(name, null);
  }

  /**
   * The name under which this text is, or would be, set aside.
   * @param {string} name
   * @param {string} text
   */
  placeAside(name, text) {
    return this.#place(ASIDE, name, text);
  }

  /** @type {(start: string, name: string, text: string) => string} */
  #place(start, name, text) {
    for (let number = 1; ; number++) {
      const place = `${start}${number}:${name}`;
      if ([null, text].includes(this.text(place))) return place;
    }
  }

  /** @returns {{ name: string, text: string }[]} */
  get aside() {
    const moved = this.names(ASIDE).map((place) => ({
      name: nameAt(place),
      text: this.text(place) ?? "",
    }));
    const left = [...this.#untouchable].map((name) => ({ name, text: this.#stored(name) ?? "" }));
    return [...moved, ...left];
  }

  /** The names of everything but what has been set aside. */
  get documents() {
    return this.names().filter((name) => !name.startsWith(ASIDE));
  }

  /**
   * Make all of these changes or, if the browser refuses one, none.
   * @param {Map<string, string | null>} changes
   */
  putAll(changes) {
    const names = [...changes.keys()];
    const unsaved = new Map(this.#unsaved);
    const before = new Map(names.map((name) => [name, this.#stored(name)]));
    const replaceWith = (/** @type {typeof changes} */ texts) => {
      for (const name of names) this.put(name, null);
      return names.map((name) => this.put(name, texts.get(name) ?? null)).every(Boolean);
    };
    if (replaceWith(changes)) return true;
    replaceWith(before);
    this.#unsaved = unsaved;
    return false;
  }

  clear() {
    const names = [...this.names(), ...this.#untouchable];
    this.#untouchable.clear();
    this.hasSetAside = false;
    for (const name of names) this.put(name, null);
  }
}

/** @param {string} place of a rival, or of something set aside */
function nameAt(place) {
  return place.replace(/^\w+:\d+:/, "");
}

/**
 * Whether the browser allowed it.
 * @param {() => void} action
 */
export function attempt(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}
