/** The time spent on a game. It stands still while the page is out of sight. */
export class Stopwatch {
  #banked = 0;
  /** @type {number | null} */
  #runningSince = null;
  #isWanted = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    document.addEventListener("visibilitychange", () => this.#update(), { signal });
  }

  get seconds() {
    return Math.floor(this.#milliseconds / 1000);
  }

  /** @param {boolean} isWanted */
  set isWanted(isWanted) {
    this.#isWanted = isWanted;
    this.#update();
  }

  /** @param {number} seconds */
  reset(seconds) {
    this.#banked = seconds * 1000;
    this.#runningSince = null;
  }

  get #milliseconds() {
    const since = this.#runningSince;
    return this.#banked + (since === null ? 0 : performance.now() - since);
  }

  #update() {
    this.#banked = this.#milliseconds;
    this.#runningSince = this.#isWanted && !document.hidden ? performance.now() : null;
  }
}

/**
 * As a clock shows it: 4:07, or 1:04:07.
 * @param {number} seconds
 */
export function clockText(seconds) {
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
