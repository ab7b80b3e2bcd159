// Lesson progress in the browser. Python reads and writes the text; this only keeps it.

/**
 * Everything kept for one lesson, by key. Blocked storage holds nothing.
 * @param {string} prefix
 * @returns {Record<string, string>}
 */
export function keptUnder(prefix) {
  try {
    const isOurs = (/** @type {string} */ key) => key.endsWith(`:${prefix}`);
    return Object.fromEntries(Object.entries(localStorage).filter(([key]) => isOurs(key)));
  } catch {
    return {};
  }
}

/**
 * Keep progress, first moving aside what could not be read. Returns whether it was kept.
 * @param {NonNullable<import("./types").LessonSnapshot["storage"]>} storage
 * @param {string | undefined} found the text that was there when the page opened
 */
export function keep({ key, text, problem }, found) {
  try {
    if (problem && found !== undefined && localStorage.getItem(key) === found) {
      localStorage.setItem(`set-aside.${Date.now()}.${key}`, found);
    }
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * How far through a lesson this browser is, from 0 to 1.
 * @param {string} key
 */
export function shareDone(key) {
  try {
    const { version, done, steps } = JSON.parse(localStorage.getItem(key) ?? "{}");
    return version === 1 ? Math.min(1, done.length / steps) || 0 : 0;
  } catch {
    return 0;
  }
}
