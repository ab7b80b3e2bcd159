// The file that Export writes and Import reads.

/** @import { Store } from "./store.js" */

import { download } from "../ui/handing-over.js";
import { phrase } from "../ui/phrases.js";
import { checkFor, isObject, TABLE_VERSION } from "./soundness.js";

const FORMAT = "fifteens-progress";
const VERSION = 1;
const LARGEST_FILE = 5_000_000;

/**
 * @typedef {object} Backup
 * @property {Record<string, { version: number, table?: unknown }>} documents
 * @property {{ name: string, text: string }[]} set_aside
 */

/** Its message is fit to show. */
export class BackupError extends Error {}

/** @param {Store} store */
export function exportBackup(store) {
  const documents = readableDocuments(store);
  const backup = { format: FORMAT, version: VERSION, documents, set_aside: store.aside };
  // Plain ASCII reads the same whichever encoding an editor saves it in.
  const escaped = (/** @type {string} */ letter) =>
    `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const text = `${JSON.stringify(backup, null, 1).replace(/[\u007f-\uffff]/g, escaped)}\n`;
  const today = new Date().toLocaleDateString("sv"); // Swedish writes 2026-03-14.
  download(`fifteens-${today}.json`, text, "application/json");
}

/**
 * @param {Blob} file
 * @returns {Promise<Backup>}
 */
export async function readBackup(file) {
  if (file.size > LARGEST_FILE)
    throw new BackupError(phrase("A file of progress is 5 MB at most."));
  const backup = parse(decode(new Uint8Array(await file.arrayBuffer())));
  if (backup?.format !== FORMAT) throw notOurs();
  checkVersion("version", backup, VERSION);
  const { documents, set_aside: aside } = backup;
  const isNamedText = (/** @type {Backup["set_aside"][number]} */ item) =>
    typeof item?.name === "string" && typeof item.text === "string";
  if (!isObject(documents) || !Array.isArray(aside) || !aside.every(isNamedText)) {
    throw new BackupError(phrase("This file is damaged: part of it is missing."));
  }
  for (const [name, document] of Object.entries(documents)) {
    if (checkFor(name)) checkVersion(name, document, TABLE_VERSION);
    if (!isSound(name, document) || name.startsWith("aside:")) throw damaged(name);
  }
  return backup;
}

/**
 * Replace everything but what is set aside, or change nothing.
 * @param {Store} store
 * @param {Backup} backup
 */
export function restoreBackup(store, backup) {
  const old = Object.keys(readableDocuments(store));
  /** @type {Map<string, string | null>} */
  const changes = new Map(old.map((name) => [name, null]));
  for (const [name, document] of Object.entries(backup.documents)) {
    changes.set(name, JSON.stringify(document));
  }
  if (!store.putAll(changes)) {
    throw new BackupError(
      phrase("This browser’s storage is blocked, or has no room for the file."),
    );
  }
  for (const { name, text } of backup.set_aside) store.put(store.placeAside(name, text), text);
}

/**
 * The rest are set aside on the way.
 * @param {Store} store
 */
function readableDocuments(store) {
  const entries = store.documents.flatMap((name) => {
    try {
      const document = JSON.parse(store.text(name) ?? "");
      if (isSound(name, document)) return [[name, document]];
    } catch {
      // Not JSON.
    }
    store.setAside(name);
    return [];
  });
  return Object.fromEntries(entries);
}

/**
 * @param {string} name
 * @param {{ version: number }} document
 */
function isSound(name, document) {
  try {
    return checkFor(name)?.(/** @type {never} */ (document)) ?? Number.isInteger(document.version);
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {{ version?: unknown } | null} document
 * @param {number} newest
 */
function checkVersion(name, document, newest) {
  const version = document?.version;
  if (typeof version === "number" && version > newest) {
    throw new BackupError(
      phrase("This file comes from a newer release. Update Fifteens to import it."),
    );
  }
  if (version !== newest) throw damaged(name);
}

/** @param {string} name */
function damaged(name) {
  return new BackupError(
    phrase("This file is damaged: its “{name}” cannot be read.", { name: name.slice(0, 40) }),
  );
}

function notOurs() {
  return new BackupError(phrase("This is not a file that Fifteens exported."));
}

/**
 * Notepad may have saved it as UTF-16, or with a byte order mark, which the decoder drops.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[String(bytes.slice(0, 2))];
  return new TextDecoder(encoding ?? "utf-8").decode(bytes);
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    if (!text.includes(FORMAT)) throw notOurs();
    throw new BackupError(phrase("This file is damaged: it is not complete JSON."));
  }
}
