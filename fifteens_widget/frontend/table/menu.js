/** @import { Child } from "../ui/dom.js" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Sheets } from "./sheets.js" */

import { element } from "../ui/dom.js";
import { button } from "./controls.js";

const SECTIONS = /** @type {const} */ (["Play", "Coach", "Settings", "More"]);

/** @typedef {(typeof SECTIONS)[number]} Section */

/** The sheet behind the Menu button. Any part of the table may add to it. */
export class Menu {
  /** @type {{ section: Section, make: () => Child }[]} */
  #items = [];
  #sheets;

  /** @param {Sheets} sheets */
  constructor(sheets) {
    this.#sheets = sheets;
  }

  /**
   * @param {Section} section
   * @param {() => Child} make called each time the menu opens; false leaves the item out
   */
  add(section, make) {
    this.#items.push({ section, make });
  }

  /**
   * A row that closes the menu and does something.
   * @param {string} label
   * @param {IconName} icon
   * @param {() => void} action
   */
  row(label, icon, action) {
    const choose = () => {
      this.#sheets.close();
      action();
    };
    return button(label, choose, { icon, kind: "row" });
  }

  open() {
    const groups = SECTIONS.map((name) => {
      const items = this.#items.filter(({ section }) => section === name).map(({ make }) => make());
      return items.some(Boolean) && element("div", {}, element("h3", {}, name), ...items);
    });
    this.#sheets.open("Menu", [element("div", { class: "ft-menu" }, ...groups)], { wide: true });
  }
}
