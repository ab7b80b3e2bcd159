// A copy of every class's records, and the way back from one.

/** @import { Stage } from "../../link/screen.js" */
/** @import { Command, Snapshot } from "./shapes.d.ts" */

import { button, linkButton, onPress } from "../../ui/buttons.js";
import { element } from "../../ui/dom.js";
import { download } from "../../ui/handing-over.js";
import { notice } from "../../ui/notices.js";
import { note, panel } from "../../ui/panels.js";
import { phrase } from "../../ui/phrases.js";
import { href, row } from "../forms.js";
import { withName } from "../names.js";
import { request } from "../requests.js";

const BACKUP = "/teacher/backup.sqlite";
const PATIENCE_MS = 10 * 60_000;

/**
 * Returns the maker of the panel.
 * @param {Stage<Snapshot, Command>} stage
 * @param {() => void} draw
 */
export function backupPanel({ line, host, signal, frame }, draw) {
  /** @type {Parameters<typeof notice> | null} */
  let news = null;
  const tell = (/** @type {Parameters<typeof notice>} */ ...latest) => {
    news = latest;
    draw();
  };

  const restore = async (/** @type {File} */ file) => {
    tell("help", phrase("Restoring…"));
    const problem = await replaceWith(file).catch(() =>
      phrase("That did not reach the class server."),
    );
    tell(problem ? "bad" : "good", problem ?? phrase("The backup is restored."));
  };
  const picker = element("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (!file) return;
    if (file.size > line.snapshot.largest_backup)
      return tell("bad", phrase("A backup is 2 GB at most."));
    const classes = line.snapshot.classes.map(({ name }) => name).join(" · ");
    const words = {
      title: phrase("Restore {name}?", { name: file.name }),
      consequence: phrase(
        "It replaces every class here: {classes}. A backup of those is downloaded first.",
        { classes },
      ),
      yes: phrase("Restore"),
    };
    frame.dialog.confirm({ ...words, no: phrase("Cancel") }, () => restore(file));
  });
  frame.root.append(picker);
  signal.addEventListener("abort", () => picker.remove());
  onPress(host, signal, ({ id }) => id === "restore" && picker.click());

  return () =>
    panel(
      "backup",
      phrase("Backup"),
      note(
        ...withName(phrase("Kept on this computer only, in {name}"), line.snapshot.records_path),
      ),
      note(phrase("A backup holds every class’s names, pictures and work. Keep it private.")),
      row(
        linkButton(phrase("Download a backup"), href(BACKUP), {
          kind: "primary",
          icon: "download",
          attributes: { download: true },
        }),
        button(phrase("Restore"), null, { icon: "upload", attributes: { id: "restore" } }),
      ),
      news && notice(...news),
    );
}

/**
 * What went wrong, or null.
 * @param {File} body
 * @returns {Promise<string | null>}
 */
async function replaceWith(body) {
  const before = await fetch(BACKUP);
  if (!before.ok) return phrase("That could not be written. This computer’s disk may be full.");
  download("Fifteens before restoring.sqlite", await before.blob(), "application/vnd.sqlite3");
  const headers = { "X-XSRFToken": document.body.dataset.xsrf ?? "" };
  const reply = await request(
    href("/teacher/restore"),
    { method: "POST", headers, body },
    PATIENCE_MS,
  );
  return reply?.ok ? reply.data.problem : phrase("That did not reach the class server.");
}
