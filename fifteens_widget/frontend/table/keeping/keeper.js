/** @import { Best, KeptGame, Result } from "../../storage/types.d.ts" */
/** @import { App } from "../app.js" */
/** @import { Command, Keeping, Readable } from "../shapes.d.ts" */

import { attempt } from "../../storage/store.js";
import { today } from "./days.js";
import { bestsOf } from "./results.js";
import { isUnfinished, Shelf } from "./shelf.js";
import { puzzleMark } from "./solved.js";
import { Stopwatch } from "./stopwatch.js";

/** A tab's write can cross another's for about this long, since each sees the other's late. */
const CROSSING_MS = 2000;

/** @typedef {{ id: string, kept: KeptGame }} Shelved */

/**
 * Keeps one table. A game is written only over the copy that this tab last wrote or took up: any
 * other is another tab's, and the table catches up with it.
 */
export class Keeper {
  /** Nothing is stored while Python is taking something up. */
  #waits = 0;
  #seen = { key: 0, id: "", game: "", result: "" };
  /** @type {string | undefined} */
  #knownSave;
  #isSecondTry = false;
  /** @type {Partial<Best>} The bests that the win on the table has just beaten. */
  beaten = {};
  /** @type {{ rules: string, at: number, repeat: () => void } | null} */
  #lastReport = null;
  #settings;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#settings = app.snapshot.settings;
    this.store = app.store;
    this.shelf = new Shelf(this.store);
    this.preferences = this.shelf.settings;
    const { signal } = app;
    this.stopwatch = new Stopwatch(signal);
    app.onRender(() => this.#keep());
    const onTurn = () => {
      this.#keepTime();
      this.#catchUpUnlessWon(); // A tab that was asleep has heard nothing.
    };
    addEventListener("storage", (event) => this.#otherTabWrote(event), { signal });
    addEventListener("pagehide", () => this.#keepTime(), { signal });
    addEventListener("pageshow", onTurn, { signal });
    document.addEventListener("visibilitychange", onTurn, { signal });
    if (!this.keeping.is_resumed) this.resume();
    else this.#sitDown({ ...this.shelf.game(this.keeping.id), save: this.keeping.game.save });
  }

  get keeping() {
    return /** @type {Keeping} */ (this.#app.snapshot.keeping);
  }

  get isSettled() {
    return this.#waits === 0;
  }

  get results() {
    return this.shelf.results(this.keeping.game.rules);
  }

  /** @param {{ sounds?: boolean, timer?: boolean }} changes */
  prefer(changes) {
    this.shelf.changeSettings(changes);
    this.preferences = this.shelf.settings;
    this.#app.render();
  }

  /** @param {boolean} [afresh] after an import or a reset, whatever is on the table */
  resume(afresh = false) {
    this.preferences = this.shelf.settings;
    const settings = this.preferences.table;
    const found = afresh ? this.shelf.games[0] : (this.#gameOfThisTab() ?? this.#gameWanted());
    const isFirst = !afresh && this.#app.frame.isWhole && !this.shelf.hasPlayed;
    const mayDiffer = isFirst ? this.keeping.wanted !== "deal" : this.#isForToday;
    const willChange = found || mayDiffer || Object.keys(settings).length > 0;
    this.#app.root.toggleAttribute("data-resuming", Boolean(willChange));
    this.#handOver(
      { do: "resume", afresh, is_first: isFirst, today: today(), settings, game: found?.kept },
      found,
    );
  }

  /** @param {Shelved} found */
  carryOn(found) {
    this.#handOver({ do: "carry-on", game: found.kept }, found);
  }

  /**
   * @param {Command} command
   * @param {Shelved} [found]
   */
  async #handOver(command, found) {
    const app = this.#app;
    if (!app.link.isAnswering) return;
    this.#waits++;
    /** @type {Readable} */
    const isReadable = await app.link.ask(command);
    if (!isReadable.settings) this.store.setAside("settings");
    if (found && !isReadable.game) this.store.setAside(`game:${found.id}`);
    if (command.do === "resume") this.#settings = app.snapshot.settings;
    this.#sitDown(found?.id === this.keeping.id ? found.kept : this.shelf.game(this.keeping.id));
    // To write back what was just taken up would only send the other tab after this one.
    if ("is_behind" in command) this.#seen.game = JSON.stringify(this.keeping.game);
    this.#waits--;
    app.root.removeAttribute("data-resuming");
    app.render();
  }

  get #isForToday() {
    return this.keeping.wanted === "today" || this.keeping.wanted === "today's puzzle";
  }

  /** A reload comes back to its own game, finished or not, whatever other tabs have played. */
  #gameOfThisTab() {
    const { wanted } = this.keeping;
    if (!wanted || !this.#app.frame.isWhole) return undefined;
    const own = this.shelf.games.find(({ id }) => id === history.state?.fifteensGame);
    return this.#isForToday && own?.kept.status === "won" ? undefined : own;
  }

  /** The kept game that should take the place of the fresh one on the table, if any. */
  #gameWanted() {
    const { wanted, id, game } = this.keeping;
    if (!wanted) return undefined;
    const found = this.shelf.games.find(({ id: other, kept }) => {
      if (wanted === "deal") return other === id;
      if (wanted === "anything") return true;
      if (wanted === "today's puzzle") return kept.puzzle === today();
      if (kept.rules !== game.rules || kept.puzzle) return false;
      return wanted === "today" ? kept.day === today() : wanted === "game" || isUnfinished(kept);
    });
    const isTodays = wanted === "today" && !found?.kept.help.coach;
    return found?.kept.status === "won" && !isTodays ? undefined : found;
  }

  #keep() {
    if (!this.isSettled || !this.#app.link.isAnswering) return;
    const { id, game } = this.keeping;
    this.#keepSettings();
    if (this.#app.snapshot.key !== this.#seen.key) {
      const found = this.#gameWanted();
      this.#app.root.toggleAttribute("data-resuming", Boolean(found));
      if (found) return this.carryOn(found);
      const kept = this.shelf.game(id);
      this.#sitDown(id === this.#seen.id ? { ...kept, save: this.#knownSave } : kept);
    }
    const text = JSON.stringify(game);
    this.stopwatch.isWanted = this.#isBegun && game.status !== "won" && !this.#app.box.hidden;
    if (text === this.#seen.game || this.#catchUp()) return;
    this.#seen.game = text;
    this.#knownSave = game.save;
    const { seconds } = this.stopwatch;
    this.shelf.keepGame(id, { version: 1, ...game, at: Date.now(), seconds });
    if (this.#isBegun && !game.head_start && !game.is_guided) this.#keepResult();
  }

  get #isBegun() {
    return this.keeping.game.moves > 0 || this.#app.snapshot.can_redo;
  }

  /** @param {Partial<KeptGame> | null} kept the copy that the game on the table follows on from */
  #sitDown(kept) {
    const { id, game } = this.keeping;
    this.#seen = { key: this.#app.snapshot.key, id, game: "", result: "" };
    this.#knownSave = kept?.save;
    this.stopwatch.reset(this.#isBegun ? (kept?.seconds ?? 0) : 0);
    // Dealing the same cards again is Restart by another door.
    const isKnown = game.puzzle
      ? puzzleMark(this.shelf.solved, game.puzzle) !== "."
      : this.results.recent.some((result) => result.id === id);
    this.#isSecondTry = !this.#isBegun && isKnown;
    this.beaten = {};
    if (!this.#app.frame.isWhole) return;
    attempt(() => history.replaceState({ ...history.state, fifteensGame: id }, ""));
  }

  /** Whether another tab has played on in this game. */
  #catchUp() {
    const { id, game } = this.keeping;
    const kept = this.shelf.game(id);
    const isBehind = kept !== null && kept.save !== this.#knownSave && kept.save !== game.save;
    if (isBehind) this.#handOver({ do: "carry-on", game: kept, is_behind: true }, { id, kept });
    return isBehind;
  }

  /** A win stays on show, though another tab has dealt those cards again. */
  #catchUpUnlessWon() {
    if (this.isSettled && this.keeping.game.status !== "won") this.#catchUp();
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

  #keepResult() {
    const { id, game, titles } = this.keeping;
    const { help, rules } = game;
    const isWon = game.status === "won" && !help.coach;
    /** @type {Result} */
    const result = {
      id,
      outcome: isWon ? "won" : help.coach ? "coach" : "played",
      helped: help.hint || help.undo || help.coach || this.#isSecondTry,
      moves: isWon ? game.moves : 0,
      seconds: isWon ? Math.max(1, this.stopwatch.seconds) : 0,
      ...(game.grade && { grade: game.grade }),
      ...(this.#app.snapshot.settings.team && { is_team: true }),
    };
    if (JSON.stringify(result) === this.#seen.result) return;
    this.#seen.result = JSON.stringify(result);
    if (game.puzzle) return this.shelf.recordPuzzle(game.puzzle, result);
    const title = rules in titles ? "" : this.#app.snapshot.rules.title;
    const repeat = () => this.shelf.record({ id: rules, title }, result, game.day);
    this.#lastReport = { rules, at: performance.now(), repeat };
    const best = () => bestsOf(this.results)[game.grade ?? "any"];
    const old = best();
    repeat();
    this.beaten = Object.fromEntries(
      Object.entries(best() ?? {}).filter(([name, value]) => old && value < Reflect.get(old, name)),
    );
  }

  /** Only the time, and only if no other tab has played on, whose moves would be lost. */
  #keepTime() {
    const { id, game } = this.keeping;
    const kept = this.isSettled && this.shelf.game(id);
    if (kept && kept.save === game.save) {
      this.shelf.keepGame(id, { ...kept, seconds: Math.max(kept.seconds, this.stopwatch.seconds) });
    }
  }

  /** @param {StorageEvent} event */
  #otherTabWrote({ key, newValue }) {
    const name = this.store.nameOf(key);
    if (name === "settings") this.preferences = this.shelf.settings;
    if (name === `game:${this.keeping.id}`) this.#catchUpUnlessWon();
    const report = this.#lastReport;
    if (report && newValue && name === `results:${report.rules}`) {
      this.#lastReport = null;
      if (performance.now() - report.at < CROSSING_MS) report.repeat();
    }
    if (name) this.#app.render();
  }
}
