/** @import { Child } from "../../ui/dom.js" */
/** @import { App } from "../app.js" */
/** @import { Backup } from "../../storage/backup.js" */
/** @import { Keeper } from "./keeper.js" */

import { BackupError, exportBackup, readBackup, restoreBackup } from "../../storage/backup.js";
import { button } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { today } from "./days.js";
import { banner, counted, storageWarning } from "./pieces.js";
import { totalsOf } from "./results.js";

const LINK_LIFETIME_MS = 60_000;

/**
 * Export, import and reset.
 * @param {App} app
 * @param {Keeper} keeper
 * @param {Child} [news] what has just been done, or refused
 */
export function openData(app, keeper, news) {
  const aside = keeper.store.aside.length;
  const file = element("input", { type: "file", accept: ".json,.txt", hidden: true });
  file.addEventListener("change", () => file.files?.[0] && offerImport(app, keeper, file.files[0]));
  app.dialog.open("Your progress", [
    news,
    storageWarning(keeper) ||
      element(
        "p",
        {},
        "Your games, statistics, settings and lessons are kept in this browser. " +
          "Export them to keep a copy, or to move to another device.",
      ),
    aside > 0 &&
      banner(
        "warn",
        `${counted(aside, "item")} could not be read: damaged, or from a newer release. ` +
          "Whatever is set aside stays untouched, and goes into your export.",
      ),
    element(
      "div",
      { class: "ft-buttons" },
      button("Export", () => exportBackup(keeper.store), { icon: "download" }),
      button("Import", () => file.click(), { icon: "upload" }),
      button("Reset", () => offerReset(app, keeper), { icon: "bin" }),
    ),
    file,
  ]);
}

/** @param {string} text */
function download(text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: `fifteens-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFETIME_MS);
}

/**
 * @param {App} app
 * @param {Keeper} keeper
 * @param {Blob} file
 */
async function offerImport(app, keeper, file) {
  const refuse = (/** @type {unknown} */ error) => {
    const cause = error instanceof BackupError ? error.message : "The file could not be read.";
    openData(app, keeper, banner("bad", `${cause} Nothing has changed.`));
  };
  try {
    const backup = await readBackup(file);
    const settings = backup.documents.settings?.table ?? {};
    const problem = await keeper.problemWith(settings, documentsIn(backup, "game:"));
    if (problem) throw new BackupError(`This file cannot be imported. ${problem}`);
    const played = documentsIn(backup, "results:").reduce((n, r) => n + totalsOf(r).played, 0);
    const question = `This file has statistics of ${counted(played, "game")}. It will replace all the progress that is kept in this browser.`;
    ask(app, keeper, "Import this file?", question, "Replace my progress", () => {
      try {
        restoreBackup(keeper.store, backup);
        keeper.resume(true);
        openData(app, keeper, banner("good", "Your progress has been imported."));
      } catch (error) {
        refuse(error);
      }
    });
  } catch (error) {
    refuse(error);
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

/**
 * @param {App} app
 * @param {Keeper} keeper
 */
function offerReset(app, keeper) {
  const question =
    "This erases your games, statistics, streaks, settings and lesson progress from this " +
    "browser, with anything that was set aside. It cannot be undone.";
  ask(app, keeper, "Start again from nothing?", question, "Erase everything", () => {
    keeper.store.clear();
    keeper.resume(true);
    openData(app, keeper, banner("good", "Everything has been erased."));
  });
}

/**
 * @param {App} app
 * @param {Keeper} keeper
 * @param {string} title
 * @param {string} question
 * @param {string} yes
 * @param {() => void} action
 */
function ask(app, keeper, title, question, yes, action) {
  const cancel = button("Cancel", () => openData(app, keeper));
  const agree = button(yes, () => {
    if (app.link.isAnswering) action();
    else openData(app, keeper, banner("bad", "The game is not answering. Nothing has changed."));
  });
  cancel.dataset.first = "";
  agree.classList.add("ft-danger");
  app.dialog.open(title, [
    element("p", {}, question),
    element("div", { class: "ft-buttons" }, cancel, agree),
  ]);
}
