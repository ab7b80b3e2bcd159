// What a person has chosen for every screen: a language, being read to, and what needs no showing.

/** @typedef {{ lang?: string, read_aloud?: boolean, shown?: string[] }} Choices */

const A_YEAR = 365 * 24 * 60 * 60;

let suffix = "";
/** @type {Choices} What a browser that keeps nothing was asked to keep. */
let unsaved = {};

/** @param {string | null | undefined} pupil in a class, where two may share a tablet */
export function chooseAs(pupil) {
  suffix = pupil ? `-${encodeURIComponent(pupil)}` : "";
}

/** @returns {Choices} */
export function choices() {
  try {
    return { ...JSON.parse(localStorage.getItem(`fifteens-choices${suffix}`) ?? "{}"), ...unsaved };
  } catch {
    return unsaved;
  }
}

/** @param {Choices} changes */
export function choose(changes) {
  if (changes.lang) {
    // So that a server draws the next page in it.
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store is above the browser floor.
    document.cookie = `fifteens-lang${suffix}=${changes.lang}; path=/; max-age=${A_YEAR}; samesite=lax`;
  }
  unsaved = { ...choices(), ...changes };
  try {
    localStorage.setItem(`fifteens-choices${suffix}`, JSON.stringify({ ...unsaved, version: 1 }));
    unsaved = {};
  } catch {
    // They last for this visit.
  }
}
