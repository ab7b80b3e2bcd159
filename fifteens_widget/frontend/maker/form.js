/** The fields of a game. Python decides what they mean, and whether they are allowed. */

/** @import { Fields, Part, Report, Way } from "./types.d.ts" */

import { element, fill } from "../ui/dom.js";
import {
  announceEdit,
  choiceField,
  moreOptions,
  numberField,
  pushButton,
  ranksField,
  row,
  section,
  textField,
  tickField,
} from "./inputs.js";

const TYPING_PAUSE = 350;
const SIZES = ["2", "3", "4", "5", "6", "1-2", "2-3", "2-4", "3-4"];

/** @implements {Part} */
export class Form {
  root = element("div", { class: "fm-form" });
  #loads = 0;
  /** @type {(() => void)[]} */
  #updates = [];
  #report;
  #fields;

  /**
   * @param {Report} report
   * @param {(fields: Fields) => void} onEdit
   */
  constructor(report, onEdit) {
    this.#report = report;
    this.#fields = report.fields;
    let typing = 0;
    const edited = () => {
      clearTimeout(typing);
      this.#update();
      onEdit(structuredClone(this.#fields));
    };
    this.root.addEventListener("change", edited);
    this.root.addEventListener("input", () => {
      clearTimeout(typing);
      typing = setTimeout(edited, TYPING_PAUSE);
    });
  }

  /** @param {Report} report */
  show(report) {
    this.#report = report;
    if (report.loads !== this.#loads) {
      this.#loads = report.loads;
      this.#fields = structuredClone(report.fields);
      this.#build();
    }
    this.root.querySelector("[name=title]")?.setAttribute("placeholder", report.title);
  }

  #update() {
    for (const update of this.#updates) update();
  }

  #build() {
    this.#updates = [];
    fill(this.root, this.#sets(), this.#deck(), this.#board(), this.#name());
    this.#update();
  }

  /**
   * @param {() => boolean} isWanted
   * @param {HTMLElement} field
   */
  #when(isWanted, field) {
    this.#updates.push(() => {
      field.hidden = !isWanted();
    });
    return field;
  }

  get #hasPile() {
    return this.#fields.shape === "grid" && this.#fields.refill !== "passes";
  }

  #sets() {
    const { ways } = this.#fields;
    const add = () => this.#changeWays([...ways, structuredClone(this.#report.new_way)]);
    return section(
      "What leaves",
      ...ways.map((way, index) => this.#way(way, index)),
      ways.length < this.#report.limits.ways &&
        pushButton("Add another kind of set", add, { class: "fm-button fm-quiet" }),
    );
  }

  /** @param {Way[]} ways */
  #changeWays(ways) {
    this.#fields.ways = ways;
    this.#build();
    [...this.root.querySelectorAll(".fm-way")].at(-1)?.querySelector("select")?.focus();
    announceEdit(this.root);
  }

  /**
   * @param {Way} way
   * @param {number} index
   */
  #way(way, index) {
    const { ways } = this.#fields;
    const isSum = () => way.kind === "total";
    const sizes = [...new Set(["any", ...SIZES, way.size])];
    const remove = () => this.#changeWays(ways.filter((other) => other !== way));
    const cards = ranksField("Cards it may use", way, "cards");
    const more = moreOptions(
      "More about this set",
      cards,
      row(
        this.#when(
          () => this.#hasPile,
          choiceField("Where it is made", way, "where", [
            ["usual", "As usual: pairs at once, more on the pile"],
            ["pile", "Always on the pile"],
            ["direct", "Always straight from the board"],
          ]),
        ),
      ),
      this.#when(isSum, tickField("All different numbers", way, "different")),
      this.#when(
        isSum,
        tickField("With one jack, queen or king, worth nothing", way, "with_court"),
      ),
      ways.length > 1 &&
        pushButton("Remove this kind of set", remove, { class: "fm-button fm-quiet" }),
    );
    more.open = way.cards.length < this.#report.new_way.cards.length;
    let kind = way.kind;
    this.#updates.push(() => {
      if (way.kind !== kind && !isSum()) more.open = true; // Its cards are then the main choice.
      kind = way.kind;
      for (const card of cards.querySelectorAll("button")) {
        card.hidden = !this.#fields.cards.includes(Number(card.dataset.rank));
      }
    });
    return element(
      "div",
      { class: "fm-way", role: "group", "aria-label": `Set ${index + 1}` },
      row(
        choiceField("A set is", way, "kind", [
          ["total", "A sum"],
          ["each", "One of each"],
          ["same", "Of a kind"],
        ]),
        this.#when(isSum, numberField("Total", way, "total", 1, this.#report.limits.total)),
        this.#when(isSum, choiceField("Cards in it", way, "size", sizes.map(sizeChoice))),
        this.#when(() => way.kind === "same", numberField("How many", way, "count", 1, 8)),
      ),
      more,
    );
  }

  #deck() {
    const fields = this.#fields;
    return section(
      "The deck",
      ranksField("Cards in the deck", fields, "cards"),
      moreOptions(
        "More about the deck",
        row(
          choiceField("Copies of each", fields, "decks", [
            [1, "Four (one deck)"],
            [2, "Eight (two decks)"],
          ]),
        ),
        ranksField("Cards that may be left in a win", fields, "stays"),
      ),
    );
  }

  #board() {
    const [fields, { limits }] = [this.#fields, this.#report];
    const isGrid = () => fields.shape === "grid";
    const isPyramid = () => fields.shape === "pyramid";
    const turnsTalon = () => isPyramid() || (isGrid() && fields.refill === "passes");
    return section(
      "The board",
      row(
        choiceField("Shape", fields, "shape", [
          ["grid", "Grid"],
          ["columns", "Columns"],
          ["pyramid", "Pyramid"],
        ]),
        this.#when(isGrid, numberField("Rows", fields, "rows", 1, limits.side)),
        this.#when(isGrid, numberField("Columns", fields, "columns", 1, limits.side)),
        this.#when(
          () => fields.shape === "columns",
          numberField("Stacks", fields, "stacks", 2, limits.stacks),
        ),
        this.#when(isPyramid, numberField("Height", fields, "height", 2, limits.height)),
        this.#when(turnsTalon, numberField("Passes", fields, "passes", 0, limits.passes)),
      ),
      this.#when(
        isGrid,
        moreOptions(
          "More about the board",
          row(
            choiceField("New cards", fields, "refill", [
              ["waits", "Wait until the pile clears"],
              ["at once", "Fill the gaps at once"],
              ["passes", "Are turned over one by one"],
              ["never", "Never come"],
            ]),
            this.#when(
              () => this.#hasPile,
              choiceField("The pile refuses", fields, "pile_refuses", [
                ["nothing", "Nothing"],
                ["over", "Going over the total"],
                ["misfits", "Any card that does not fit"],
              ]),
            ),
          ),
          row(numberField("Places fewer in the last row", fields, "empty", 0, limits.side - 1)),
          tickField("Sort cleared cards by suit", fields, "foundations"),
        ),
      ),
    );
  }

  #name() {
    const [fields, longest] = [this.#fields, this.#report.limits.title];
    return section(
      "Its name",
      row(
        textField("Title", fields, "title", longest),
        textField("What it practises", fields, "practises", longest),
      ),
    );
  }
}

/**
 * @param {string} size as in "2-3"
 * @returns {[string, string]}
 */
function sizeChoice(size) {
  return [size, size === "any" ? "Any number" : size.replace("-", " to ")];
}
