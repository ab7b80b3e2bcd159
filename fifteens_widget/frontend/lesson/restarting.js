/** @import { Stage } from "../link/screen.js" */
/** @import { Command, Snapshot } from "./shapes.d.ts" */

import { button } from "../ui/buttons.js";
import { element } from "../ui/dom.js";
import { phrase, plural } from "../ui/phrases.js";

/** @param {Stage<Snapshot, Command>} stage */
export function askToRestart({ line, frame }) {
  const done = line.snapshot.steps.filter((step) => step.is_done).length;
  const consequence =
    done === 0
      ? phrase("This erases your answers and games in this lesson. You can undo it.")
      : plural(
          "This erases {count} finished step, and all your answers and games in this lesson. You can undo it.",
          "This erases {count} finished steps, and all your answers and games in this lesson. You can undo it.",
          done,
        );
  const choice = (
    /** @type {string} */ label,
    /** @type {"primary" | "danger" | "plain"} */ kind,
    /** @type {"restart" | "bring-back" | null} */ command,
  ) => {
    const choose = () => {
      frame.dialog.close();
      if (command) line.send({ do: command });
    };
    return button(label, choose, { kind, attributes: { "data-first": kind === "primary" } });
  };
  const { has_work: hasWork, can_bring_back: canBringBack } = line.snapshot;
  frame.dialog.open(phrase("Start this lesson again?"), [
    hasWork && element("p", {}, consequence),
    element(
      "div",
      { class: "fu-actions" },
      choice(phrase("Keep going"), "primary", null),
      hasWork && choice(phrase("Erase and start again"), "danger", "restart"),
      canBringBack && choice(phrase("Bring back what was erased"), "plain", "bring-back"),
    ),
  ]);
}

/**
 * Until new work is done, in this tab and any other, and after a reload.
 * @param {Stage<Snapshot, Command>} stage
 */
export function offerUndo({ line, frame, signal }) {
  let isOffered = false;
  const follow = () => {
    const isWanted = line.snapshot.can_bring_back && !line.snapshot.steps.some((s) => s.is_done);
    if (isWanted === isOffered) return;
    isOffered = isWanted;
    if (!isWanted) return frame.notices.hide("restarted");
    const action = { label: phrase("Undo"), run: () => line.send({ do: "bring-back" }) };
    frame.notices.show("restarted", phrase("This lesson was started again."), { action });
  };
  line.onChange(follow, signal);
  follow();
}
