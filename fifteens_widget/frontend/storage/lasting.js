// A browser may erase what a site has stored: Safari does after seven days without a visit.

/** @import { Frame } from "../ui/frame.js" */
/** @import { Store } from "./store.js" */

import { phrase } from "../ui/phrases.js";
import { exportBackup } from "./backup.js";
import { attempt } from "./store.js";

/** Outside any pupil's documents, since it is about this browser and must not be exported. */
const TOLD = "fifteens-told";

/** Firefox would put the question to a child who has nothing to keep yet. The others decide. */
export function askQuietly() {
  if (!navigator.userAgent.includes("Firefox")) isLasting("persist");
}

/**
 * @param {"persist" | "persisted"} question the first asks for it, and the second only looks
 * @returns {Promise<boolean>}
 */
export async function isLasting(question) {
  if (Reflect.get(navigator, "standalone")) return true; // On an iPad's home screen.
  try {
    return await navigator.storage[question]();
  } catch {
    return false; // Plain http has no such call.
  }
}

export function mayErase() {
  return phrase(
    "This browser may erase your progress if you stay away. Safari does after seven days.",
  );
}

/**
 * Ask the browser to keep our storage and, if it will not, say so once and offer the export.
 * Call it when there is work to lose and nobody is in the middle of any.
 * @param {{ store: Store, frame: Frame }} stage
 */
export async function mindStorage({ store, frame }) {
  if (store.isInRecords) return;
  let isFirstTime = false;
  attempt(() => {
    if (localStorage.getItem(TOLD)) return;
    localStorage.setItem(TOLD, "1");
    isFirstTime = true;
  });
  if (!isFirstTime || (await isLasting("persist"))) return;
  const action = { label: phrase("Export a copy"), run: () => exportBackup(store) };
  frame.notices.show("may-erase", mayErase(), { action });
}
