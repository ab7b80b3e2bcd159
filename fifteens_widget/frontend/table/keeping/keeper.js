/** @import { App } from "../app.js" */
/** @import { Day, Keeping, KeptGame, Result } from "../../storage/types.d.ts" */

import { Store } from "../../storage/store.js";
import { setAttribute } from "../../ui/dom.js";
import { gameOfThisTab, showAddress } from "./address.js";
import { today } from "./days.js";
import { Shelf } from "./shelf.js";
import { Stopwatch } from "./stopwatch.js";

/** A tab's write can cross another's for about this long, since each sees the other's late. */
const CROSSING_MS = 2000;

/** Keeps one table: brings back its game and settings, then stores whatever changes. */
export class Keeper {
  /** Nothing is stored until Python has taken up what was there, or it would be overwritten. */
  #isResuming = false;
  #seen = { serial: 0, game: "", result: "" };
  #isSecondTry = false;
  /** @type {{ rules: string, at: number, repeat: () => void } | null} */
  #lastReport = null;
  #settings;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#settings = app.snapshot.settings;
    this.store = new Store(this.keeping.pupil);
    this.shelf = new Shelf(this.store);
    this.preferences = this.shelf.settings;
    const { signal } = app;
    this.stopwatch = new Stopwatch(signal);
    app.onRender(() => this.#keep());
    addEventListener("storage", (event) => this.#otherTabWrote(event), { signal });
    addEventListener("pagehide", () => this.#keepTime(), { signal });
    document.addEventListener("visibilitychange", () => this.#keepTime(), { signal });
    if (!this.keeping.is_resumed) this.resume();
  }

  get keeping() {
    return /** @type {Keeping} */ (this.#app.snapshot.keeping);
  }

  get isSettled() {
    return !this.#isResuming;
  }

  get results() {
    const { id, title } = this.#app.snapshot.rules;
    return this.shelf.results(id, title);
  }

  /** @param {{ sounds?: boolean, timer?: boolean }} changes */
  prefer(changes) {
    this.shelf.changeSettings(changes);
    this.preferences = this.shelf.settings;
    this.#app.render();
  }

  /** @param {boolean} [afresh] after an import or a reset, whatever is on the table */
  async resume(afresh = false) {
    const app = this.#app;
    this.preferences = this.shelf.settings;
    const settings = this.preferences.table;
    const game = afresh ? this.shelf.games[0] : this.#gameWanted();
    const willChange = game || this.keeping.wanted === "today" || Object.keys(settings).length > 0;
    this.#isResuming = true;
    setAttribute(app.root, "data-resuming", Boolean(willChange));
    /** @type {import("../types.d.ts").Command} */
    const command = { do: "resume", afresh, today: today(), settings, game: game?.kept };
    /** @type {{ settings: boolean, game: boolean }} */
    const isReadable = await app.link.ask(command);
    if (!isReadable.settings) this.store.setAside("settings");
    if (game && !isReadable.game) this.store.setAside(`game:${game.id}`);
    this.#settings = app.snapshot.settings;
    this.#seen = { serial: 0, game: "", result: "" };
    this.#isResuming = false;
    setAttribute(app.root, "data-resuming", false);
    app.render();
  }

  /** @param {Day} day */
  async playDaily(day) {
    const found = this.#keptDaily(day);
    const game = found?.kept.status === "won" ? undefined : found;
    const isSound = game && (await this.problemWith({}, [game.kept])) === null;
    if (game && !isSound) this.store.setAside(`game:${game.id}`);
    this.#app.send({ do: "daily", day, game: isSound ? game.kept : null });
  }

  /**
   * Python's word on whether it could take these up.
   * @param {unknown} settings
   * @param {unknown[]} games
   */
  async problemWith(settings, games) {
    /** @type {{ problem: string | null }} */
    const { problem } = await this.#app.link.ask({ do: "check-kept", settings, games });
    return problem;
  }

  /** The kept game that this page should open with, if any. */
  #gameWanted() {
    const { wanted, id, game } = this.keeping;
    const games = this.shelf.games;
    if (!wanted) return undefined;
    // A reload comes back to its own game, finished or not, whatever other tabs have played.
    const own = this.#app.snapshot.page.is_whole && games.find((g) => g.id === gameOfThisTab());
    if (own && (wanted !== "today" || own.kept.status !== "won")) return own;
    if (wanted === "today") return this.#keptDaily(today());
    const found = games.find((each) =>
      wanted === "deal" ? each.id === id : wanted === "anything" || each.kept.rules === game.rules,
    );
    return found?.kept.status === "won" ? undefined : found;
  }

  /** @param {Day} day */
  #keptDaily(day) {
    const { rules } = this.keeping.game;
    return this.shelf.games.find(
      ({ kept }) => kept.rules === rules && kept.day === day && !kept.help.coach,
    );
  }

  #keep() {
    if (this.#isResuming) return;
    const { key: serial, page, rules, can_redo: canRedo } = this.#app.snapshot;
    const { id, game, address } = this.keeping;
    const isBegun = game.moves > 0 || canRedo;
    const isNew = serial !== this.#seen.serial;
    if (isNew) this.#sitDown(isBegun);
    this.#seen.serial = serial;
    this.#keepSettings();
    const text = JSON.stringify(game);
    if (!isNew && text === this.#seen.game) return;
    this.#seen.game = text;
    this.stopwatch.isWanted = isBegun && game.status !== "won";
    /** @type {KeptGame} */
    const kept = { version: 1, ...game, at: Date.now(), seconds: this.stopwatch.seconds };
    this.shelf.keepGame(id, kept);
    if (isNew && page.is_whole) showAddress(address, id);
    if (!isBegun || game.head_start) return;
    const result = JSON.stringify([serial, this.#result]);
    if (result === this.#seen.result) return;
    this.#seen.result = result;
    const report = this.shelf.record.bind(this.shelf, rules, this.#result, game.day);
    this.#lastReport = { rules: rules.id, at: performance.now(), repeat: report };
    report();
  }

  /** @param {boolean} isBegun */
  #sitDown(isBegun) {
    const { id } = this.keeping;
    this.stopwatch.reset(isBegun ? (this.shelf.game(id)?.seconds ?? 0) : 0);
    // Dealing the same cards again is Restart by another door.
    this.#isSecondTry = !isBegun && this.results.recent.some((result) => result.id === id);
  }

  #keepSettings() {
    const { settings } = this.#app.snapshot;
    if (settings === this.#settings) return;
    const changed = Object.entries(settings).filter(
      ([name, value]) =>
        JSON.stringify(value) !== JSON.stringify(Reflect.get(this.#settings, name)),
    );
    this.#settings = settings;
    if (changed.length > 0) this.shelf.changeSettings({ table: Object.fromEntries(changed) });
  }

  /** @returns {Result} */
  get #result() {
    const { help, status, moves } = this.keeping.game;
    const isWon = status === "won" && !help.coach;
    return {
      id: this.keeping.id,
      outcome: isWon ? "won" : help.coach ? "coach" : "played",
      helped: help.hint || help.undo || help.coach || this.#isSecondTry,
      moves: isWon ? moves : 0,
      seconds: isWon ? Math.max(1, this.stopwatch.seconds) : 0,
    };
  }

  /** Only the time, and only if no other tab has played on, whose moves would be lost. */
  #keepTime() {
    const { id, game } = this.keeping;
    const kept = !this.#isResuming && this.shelf.game(id);
    if (kept && kept.save === game.save) {
      this.shelf.keepGame(id, { ...kept, seconds: Math.max(kept.seconds, this.stopwatch.seconds) });
    }
  }

  /** @param {StorageEvent} event */
  #otherTabWrote({ key, newValue }) {
    const name = this.store.nameOf(key);
    if (name === "settings") this.preferences = this.shelf.settings;
    const report = this.#lastReport;
    if (report && newValue && name === `results:${report.rules}`) {
      this.#lastReport = null;
      if (performance.now() - report.at < CROSSING_MS) report.repeat();
    }
    if (name) this.#app.render();
  }
}
