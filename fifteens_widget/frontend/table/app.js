/** @import { AnyGame, CardId, Command, Said, Snapshot } from "./types.d.ts" */
/** @import { Envelope } from "../link/types.d.ts" */
/** @import { Best, Solved } from "../storage/types.d.ts" */
/** @import { Stage } from "../link/screen.js" */

import { element } from "../ui/dom.js";
import { phrase } from "../ui/phrases.js";
import { NONE_SOLVED } from "./keeping/solved.js";
import { Menu } from "./menu.js";

/** @typedef {App<AnyGame, any>} AnyApp for the parts that serve a game for two as well */

/**
 * One view of a table: what its parts share. Each part is an `install…(app)` function.
 * @template {AnyGame} [Game=Snapshot]
 * @template {{ do: string }} [Order=Command]
 */
export class App {
  /** @type {CardId[]} */
  selection = [];
  /**
   * How far each card that a finger holds has been carried.
   * @type {Map<CardId, { dx: number, dy: number }>}
   */
  drags = new Map();
  /**
   * Said by the view itself, until the next snapshot.
   * @type {Said | null}
   */
  remark = null;
  /**
   * Commands that the view carries out itself, such as opening a dialog.
   * @type {Map<string, (command: Order) => void>}
   */
  viewCommands = new Map();
  /** A place in the header for other parts' buttons. They lose their labels as room runs out. */
  shortcuts = element("div", { class: "ft-shortcuts" });
  /**
   * What the header calls a deal that is known by something other than its number.
   * @type {() => string | null | undefined}
   */
  nameOfDeal = () => null;
  /**
   * For the picker: the games that have a deal to carry on with, and the way to the list of them.
   * @type {() => { rules: string[], list?: import("../ui/dom.js").Child }}
   */
  unfinished = () => ({ rules: [] });
  /**
   * For the lists of puzzles and grades, where the browser keeps it.
   * @type {() => { solved: Solved, bests: Record<string, Best> }}
   */
  achieved = () => ({ solved: NONE_SOLVED, bests: {} });
  /** The coach is playing, or about to. */
  isWatching = false;
  /** @type {(() => void)[]} */
  #renderers = [];
  /** @type {(() => void)[]} */
  #held = [];
  #foresee;

  /**
   * @param {Stage<Game & Envelope, Order>} stage
   * @param {(snapshot: Game, pending: Order[]) => Game} foresee
   */
  constructor({ line, host, signal, frame, store }, foresee) {
    this.#foresee = () => foresee(this.snapshot, line.pending);
    this.link = line;
    this.frame = frame;
    this.dialog = frame.dialog;
    this.store = store;
    this.signal = signal;
    /** @type {Game} The last word from Python. */
    this.snapshot = line.snapshot;
    /** @type {Game} The same, with the moves that are on their way already made. */
    this.shown = this.snapshot;
    const group = (/** @type {string} */ name) => ({ role: "group", "aria-label": name });
    this.areas = {
      header: element("div", { class: "ft-header" }),
      felt: element("div", { class: "ft-felt fu-felt", ...group(phrase("Cards")) }),
      notice: element("div", { class: "ft-notice" }),
      aside: element("div", { class: "ft-aside" }),
      toolbar: element("div", { class: "ft-toolbar", ...group(phrase("Game")) }),
    };
    this.root = element(
      "div",
      { class: "fifteens-table", tabindex: -1 },
      ...Object.values(this.areas),
    );
    const { controls } = this.snapshot.host;
    /** Its size chooses the table's arrangement. It scrolls if the table cannot fit. */
    this.box = element("div", { class: "fifteens-frame", "data-controls": controls }, this.root);
    host.classList.add("ft-host");
    host.append(this.box);
    line.onChange(() => this.#receive(), signal);
    this.menu = new Menu(this.dialog);
  }

  /**
   * Run `renderer` whenever anything that is shown may have changed.
   * @param {() => void} renderer
   */
  onRender(renderer) {
    this.#renderers.push(renderer);
  }

  /**
   * Run `draw` at the first render, and at any after which `read` gives something new.
   * @template Value
   * @param {() => Value} read data that JSON can carry
   * @param {(value: Value) => void} draw
   */
  onChange(read, draw) {
    let drawn = "";
    this.onRender(() => {
      const value = read();
      const text = JSON.stringify([value]);
      if (text === drawn) return;
      drawn = text;
      draw(value);
    });
  }

  render() {
    this.shown = this.#foresee();
    this.selection = this.selection.filter((card) => this.shown.free.includes(card));
    for (const card of this.drags.keys())
      if (!this.shown.free.includes(card)) this.drags.delete(card);
    for (const renderer of this.#renderers) renderer();
  }

  /** @param {Order} command */
  send(command) {
    if (this.holds(() => this.send(command))) return;
    (this.viewCommands.get(command.do) ?? this.link.send)(command);
    this.render();
  }

  /**
   * Whether `input` has been put by until Python has answered the moves on their way. Once one
   * input waits, all that follow do, so that they keep their order.
   * @param {() => void} input
   * @param {boolean} [needsAnswer] its meaning depends on what those moves do
   */
  holds(input, needsAnswer = false) {
    const mustWait = this.#held.length > 0 || (needsAnswer && this.link.pending.length > 0);
    if (mustWait) this.#held.push(input);
    return mustWait;
  }

  /** @param {string} text */
  say(text) {
    this.remark = { event: "move", text, spoken: "", actions: [], gap: null };
    this.render();
  }

  #receive() {
    const next = this.link.snapshot;
    if (next.key !== this.snapshot.key) this.selection = [];
    if (next.turn !== this.snapshot.turn) this.remark = null;
    if (next.key !== this.snapshot.key || !this.link.isAnswering) this.#held = [];
    this.snapshot = next;
    this.render();
    if (this.link.pending.length === 0) for (const input of this.#held.splice(0)) input();
  }
}
