/** @import { Backup } from "../../storage/backup.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { App } from "../app.js" */
/** @import { Keeper } from "./keeper.js" */

import { BackupError, exportBackup, readBackup, restoreBackup } from "../../storage/backup.js";
import { isLasting, mayErase } from "../../storage/lasting.js";
import { button } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { notice } from "../../ui/notices.js";
import { phrase, plural } from "../../ui/phrases.js";
import { storageWarning } from "./pieces.js";
import { totalsOf } from "./results.js";
import { Undoing } from "./undoing.js";

/** Export, import and reset. */
export class ProgressDialog {
  #app;
  #keeper;
  #undoing;

  /**
   * @param {App} app
   * @param {Keeper} keeper
   */
  constructor(app, keeper) {
    this.#app = app;
    this.#keeper = keeper;
    this.#undoing = new Undoing(app.store);
  }

  /** @param {Child} [news] what has just been done, or refused */
  open(news) {
    const { store, dialog } = this.#app;
    const aside = store.aside.length;
    const file = element("input", { type: "file", accept: ".json,.txt", hidden: true });
    file.addEventListener("change", () => file.files?.[0] && this.#offerImport(file.files[0]));
    const { next } = this.#undoing;
    const undo = next === "reset" ? phrase("Undo the reset") : phrase("Undo the import");
    const erasing = element("p", { class: "ft-small-print" });
    if (!store.isInRecords)
      isLasting("persisted").then((lasts) => erasing.append(lasts ? "" : mayErase()));
    const about = store.isInRecords
      ? phrase("Your work is kept on your teacher’s computer, and follows you to any tablet.")
      : phrase(
          "Your games, statistics, settings, lessons and Practice stars are kept in this browser. Export them to keep a copy, or to move to another device.",
        );
    dialog.open(phrase("Your progress"), [
      news,
      storageWarning(this.#keeper) || element("p", {}, about),
      aside > 0 &&
        notice(
          "warn",
          plural(
            "{count} item could not be read: damaged, or from a newer release. Whatever is set aside stays untouched, and goes into your export.",
            "{count} items could not be read: damaged, or from a newer release. Whatever is set aside stays untouched, and goes into your export.",
            aside,
          ),
        ),
      element(
        "div",
        { class: "fu-actions ft-progress" },
        next && button(undo, () => this.#undo(), { icon: "undo", kind: "primary" }),
        button(phrase("Export"), () => exportBackup(store), { icon: "download" }),
        button(phrase("Import"), () => file.click(), { icon: "upload" }),
        button(phrase("Reset"), () => this.#offerReset(), { icon: "bin" }),
      ),
      erasing,
      file,
    ]);
  }

  #offerReset() {
    const words = {
      title: phrase("Start again from nothing?"),
      consequence: phrase(
        "This erases your games, statistics, streaks, daily challenges, settings, lesson progress and Practice stars, with anything that was set aside. You can undo it until you close this tab.",
      ),
      yes: phrase("Erase everything"),
    };
    this.#ask(words, phrase("Everything has been erased."), () =>
      this.#undoing.allow("reset", () => this.#app.store.clear()),
    );
  }

  /** @param {Blob} file */
  async #offerImport(file) {
    try {
      const backup = await readBackup(file);
      const settings = backup.documents.settings?.table ?? {};
      const games = documentsIn(backup, "game:");
      /** @type {string} */
      const problem = await this.#app.link.ask({ do: "check-kept", settings, games });
      if (problem) throw new BackupError(`${phrase("This file cannot be imported.")} ${problem}`);
      const played = documentsIn(backup, "results:").reduce((n, r) => n + totalsOf(r).played, 0);
      const words = {
        title: phrase("Import this file?"),
        consequence: plural(
          "This file has statistics of {count} game. It will replace all the progress that is kept in this browser, lessons and Practice stars included.",
          "This file has statistics of {count} games. It will replace all the progress that is kept in this browser, lessons and Practice stars included.",
          played,
        ),
        yes: phrase("Replace my progress"),
      };
      this.#ask(words, phrase("Your progress has been imported."), () =>
        this.#undoing.allow("import", () => restoreBackup(this.#app.store, backup)),
      );
    } catch (error) {
      this.#refuse(error);
    }
  }

  #undo() {
    this.#change(phrase("Your progress is back."), () => this.#undoing.undo());
  }

  /**
   * @param {{ title: string, consequence: string, yes: string }} words
   * @param {string} done
   * @param {() => void} change
   */
  #ask(words, done, change) {
    this.#app.dialog.confirm({ ...words, no: phrase("Cancel") }, () => this.#change(done, change));
  }

  /**
   * @param {string} done
   * @param {() => void} change
   */
  #change(done, change) {
    try {
      if (!this.#app.link.isAnswering) throw new BackupError(phrase("The game is not answering."));
      change();
      this.#keeper.resume(true);
      this.open(notice("good", done));
    } catch (error) {
      this.#refuse(error);
    }
  }

  /** @param {unknown} error */
  #refuse(error) {
    const cause =
      error instanceof BackupError ? error.message : phrase("The file could not be read.");
    this.open(notice("bad", `${cause} ${phrase("Nothing has changed.")}`));
  }
}

/**
 * @param {Backup} backup
 * @param {string} kind
 */
function documentsIn({ documents }, kind) {
  const names = Object.keys(documents).filter((name) => name.startsWith(kind));
  return names.map((name) => /** @type {never} */ (documents[name]));
}
