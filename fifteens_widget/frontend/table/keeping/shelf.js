/** @import { Store } from "../../storage/store.js" */
/** @import { Day, KeptGame, KeptSettings, Result, Results } from "../../storage/types.d.ts" */

import { isGame, isPuzzles, isResults, isSettings } from "../../storage/soundness.js";
import { today, withMark } from "./days.js";
import { NO_RESULTS, withResult } from "./results.js";
import { NONE_SOLVED, withPuzzle } from "./solved.js";

const LATEST_GAMES = 4;
const OLDER_UNFINISHED_GAMES = 16;
const MOST_OWN_RULES = 20;

/** @param {KeptGame} game */
export function isUnfinished({
  moves,
  status,
  is_over: isOver = status === "won",
  is_guided: isGuided,
}) {
  return moves > 0 && !isOver && !isGuided;
}

/** The table's documents. Each is read again before it is changed, since another tab may have. */
export class Shelf {
  /** @param {Store} store */
  constructor(store) {
    this.store = store;
  }

  /** @returns {KeptSettings} */
  get settings() {
    const none = { version: /** @type {const} */ (1), table: {}, sounds: false, timer: false };
    return this.store.read("settings", isSettings) ?? none;
  }

  /** @param {Partial<KeptSettings>} changes */
  changeSettings(changes) {
    const old = this.settings;
    this.store.write("settings", { ...old, ...changes, table: { ...old.table, ...changes.table } });
  }

  /** @param {string} id */
  game(id) {
    return this.store.read(`game:${id}`, isGame);
  }

  /** Latest first. */
  get games() {
    return this.#all("game:", isGame);
  }

  /**
   * @param {string} id
   * @param {KeptGame} game
   */
  keepGame(id, game) {
    if (!this.game(id)) this.#makeRoomForGame();
    this.store.write(`game:${id}`, game);
  }

  /** @param {string} rules */
  results(rules) {
    return this.store.read(`results:${rules}`, isResults) ?? NO_RESULTS;
  }

  /**
   * The games that have not ended a streak yet: the one on the table, and the last one begun.
   * @param {Results} results
   * @param {string} onTable
   */
  openIn({ recent }, onTable) {
    return [onTable, recent.at(-1)?.id ?? ""].filter((id) => {
      const game = this.game(id);
      return game !== null && !(game.is_over ?? game.status === "won");
    });
  }

  /** Latest first. */
  get allResults() {
    return this.#all("results:", isResults);
  }

  /**
   * @param {{ id: string, title: string }} rules only a teacher's own have a title
   * @param {Result} result
   * @param {Day | null} day
   */
  record(rules, result, day) {
    const old = this.results(rules.id);
    /** @type {Results} */
    const next = { ...withResult(old, result), title: rules.title };
    const counted = next.recent.find(({ id }) => id === result.id) ?? result;
    if (day) next.days = withMark(old.days, day, counted, today());
    if (JSON.stringify(next) === JSON.stringify(old)) return;
    next.at = Date.now();
    this.store.write(`results:${rules.id}`, next);
    if (old.at > 0) return;
    const own = this.allResults.filter(({ id }) => id.startsWith("own-"));
    for (const { id } of own.slice(MOST_OWN_RULES)) this.store.put(`results:${id}`, null);
  }

  get solved() {
    return this.store.read("puzzles", isPuzzles) ?? NONE_SOLVED;
  }

  /**
   * @param {string} name
   * @param {Result} result
   */
  recordPuzzle(name, result) {
    this.store.write("puzzles", withPuzzle(this.solved, name, result));
  }

  /** Whether this browser has had a table before, or might have and cannot say. */
  get hasPlayed() {
    const { store } = this;
    return !store.isKeeping || store.names().some((name) => /(^|:)(game|results):/.test(name));
  }

  #makeRoomForGame() {
    const older = this.games.slice(LATEST_GAMES - 1);
    const staying = older.filter(({ kept }) => isUnfinished(kept)).slice(0, OLDER_UNFINISHED_GAMES);
    for (const game of older) if (!staying.includes(game)) this.store.put(`game:${game.id}`, null);
  }

  /**
   * @template {{ at: number }} Document
   * @param {string} kind
   * @param {(document: Document) => boolean} isSound
   */
  #all(kind, isSound) {
    const found = this.store.names(kind).flatMap((name) => {
      const kept = this.store.read(name, isSound);
      return kept ? [{ id: name.slice(kind.length), kept }] : [];
    });
    // One stamped by a clock that was fast must not stay the latest until that time comes.
    const now = Date.now();
    const age = (/** @type {Document} */ { at }) => (at > now ? 2 * now - at : -at);
    return found.sort((a, b) => age(a.kept) - age(b.kept));
  }
}
