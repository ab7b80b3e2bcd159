/** @import { Dialog } from "../ui/dialog.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { IconName } from "../ui/icons.js" */

import { button } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { phrase, phraseFor } from "../ui/phrases.js";

const headings = () => ({
  Play: phraseFor("menu heading", "Play"),
  Coach: phraseFor("menu heading", "Coach"),
  Settings: phraseFor("menu heading", "Settings"),
  More: phraseFor("menu heading", "More"),
});

/** @typedef {keyof ReturnType<typeof headings>} Section */

/** The dialog behind the Menu button. Any part of the table may add to it. */
export class Menu {
  /** @type {{ section: Section, make: () => Child }[]} */
  #items = [];
  #dialog;

  /** @param {Dialog} dialog */
  constructor(dialog) {
    this.#dialog = dialog;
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
      this.#dialog.close();
      action();
    };
    return button(label, choose, { icon, kind: "row" });
  }

  open() {
    const groups = Object.entries(headings()).map(([id, heading]) => {
      const items = this.#items.filter(({ section }) => section === id).map(({ make }) => make());
      return items.some(Boolean) && element("div", {}, element("h3", {}, heading), ...items);
    });
    const contents = element("div", { class: "ft-menu" }, ...groups);
    this.#dialog.open(phrase("Menu"), [contents], { width: "medium" });
  }
}
