/** @import { CardId, Command, Model, Notice, Snapshot } from "./types.d.ts" */

import { element } from "../ui/dom.js";
import { foresee } from "./foresee.js";
import { Link } from "./link.js";
import { Menu } from "./menu.js";
import { Sheets } from "./sheets.js";

/** One view of a table: what its parts share. Each part is an `install…(app)` function. */
export class App {
  /** @type {CardId[]} */
  selection = [];
  /** @type {{ card: CardId, dx: number, dy: number } | null} */
  drag = null;
  /**
   * Said by the view itself, until the next snapshot.
   * @type {Notice | null}
   */
  remark = null;
  /**
   * Commands that the view carries out itself, such as opening a sheet.
   * @type {Map<string, () => void>}
   */
  viewCommands = new Map([["reload", () => location.reload()]]);
  /** @type {(() => void)[]} */
  #renderers = [];
  /** @type {(() => void)[]} */
  #held = [];
  #model;

  /**
   * @param {Model} model
   * @param {AbortSignal} signal aborted when the view goes; every outside listener hangs on it
   */
  constructor(model, signal) {
    this.#model = model;
    this.signal = signal;
    /** The last word from Python. */
    this.snapshot = model.get("snapshot");
    /** The same, with the moves that are on their way already made. */
    this.shown = this.snapshot;
    this.areas = {
      header: element("div", { class: "ft-header" }),
      felt: element("div", { class: "ft-felt", role: "group", "aria-label": "Cards" }),
      notice: element("div", { class: "ft-notice" }),
      aside: element("div", { class: "ft-aside" }),
      toolbar: element("div", { class: "ft-toolbar", role: "group", "aria-label": "Game" }),
    };
    this.root = element(
      "div",
      { class: "fifteens-table", tabindex: -1 },
      ...Object.values(this.areas),
    );
    this.link = new Link(model, this.root, () => this.#receive(), signal);
    this.sheets = new Sheets(this.root, Object.values(this.areas));
    this.menu = new Menu(this.sheets);
  }

  /**
   * Run `renderer` whenever anything that is shown may have changed.
   * @param {() => void} renderer
   */
  onRender(renderer) {
    this.#renderers.push(renderer);
  }

  render() {
    this.shown = foresee(this.snapshot, this.link.pending);
    this.selection = this.selection.filter((card) => this.shown.free.includes(card));
    if (this.drag && !this.shown.free.includes(this.drag.card)) this.drag = null;
    for (const renderer of this.#renderers) renderer();
  }

  /** @param {Command} command */
  send(command) {
    if (this.holds(() => this.send(command))) return;
    (this.viewCommands.get(command.name) ?? (() => this.link.send(command)))();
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

  /**
   * @param {string} text
   * @param {Notice["event"]} [event]
   */
  say(text, event = "move") {
    this.remark = { event, text, spoken: "", actions: [] };
    this.render();
  }

  #receive() {
    /** @type {Snapshot} */
    const next = this.#model.get("snapshot");
    if (next.serial !== this.snapshot.serial) this.selection = [];
    if (next.revision !== this.snapshot.revision) this.remark = null;
    if (next.serial !== this.snapshot.serial || !this.link.isAnswering) this.#held = [];
    this.snapshot = next;
    this.render();
    if (this.link.pending.length === 0) for (const input of this.#held.splice(0)) input();
  }
}
