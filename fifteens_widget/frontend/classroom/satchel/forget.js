import { attempt, prefixFor } from "../../storage/store.js";

/**
 * A pupil who has been deleted from the records is deleted from this tablet too.
 * @param {string[]} pupils their keys
 */
export function forget(pupils) {
  const prefixes = pupils
    .filter(Boolean)
    .flatMap((key) => [prefixFor(key), `fifteens-choices-${key}`]);
  attempt(() => {
    for (const storage of [localStorage, sessionStorage]) {
      for (const key of Object.keys(storage)) {
        if (prefixes.some((prefix) => key.startsWith(prefix))) storage.removeItem(key);
      }
    }
  });
}
