/** @import { Line } from "../link/types.d.ts" */
/** @import { Command, Snapshot } from "./shapes.d.ts" */

/**
 * Give a round its own step in the browser's history, so that Back leads to the menu and a reload
 * comes back to the round.
 * @param {Line<Snapshot, Command>} line
 * @param {AbortSignal} signal
 */
export function followHistory(line, signal) {
  /** @returns {{ game: string, subject?: string } | undefined} */
  const entry = () => history.state?.fifteensPractice;
  // The static app shows its other screens under other hashes.
  const { hash } = location;
  let isGoingBack = false;

  const obey = () => {
    const wanted = entry() ?? (line.snapshot.round && { game: line.snapshot.game });
    if (wanted && !isGoingBack) line.send({ do: "open", ...wanted, as_left: true });
    isGoingBack = false;
  };
  const record = () => {
    if (line.pending.length > 0 || isGoingBack || location.hash !== hash) return;
    const { game, round } = line.snapshot;
    const [was, subject] = [entry(), round?.subject];
    if (was?.game === game && was.subject === subject) return;
    const state = { ...history.state, fifteensPractice: { game, subject } };
    isGoingBack = Boolean(was?.subject && !subject);
    try {
      if (isGoingBack) history.back();
      else if (subject && !was?.subject) history.pushState(state, "");
      else history.replaceState(state, "");
    } catch {
      // Safari refuses after a hundred changes in quick succession, and so does a sandboxed frame.
    }
  };
  addEventListener("popstate", obey, { signal });
  line.onChange(record, signal);
  obey();
}
