/** @import { App } from "./app.js" */

import { button } from "../ui/buttons.js";
import { element, fill } from "../ui/dom.js";
import { phrase, phraseFor } from "../ui/phrases.js";

const TIME_TO_READ_MS = 1700;
const BETWEEN_MOVES_MS = 550;

/**
 * Watching the coach play. The view keeps the time, so pausing needs no word from Python.
 * @param {App} app
 */
export function installWatching(app) {
  /** @type {{ key: number, isPaused: boolean } | null} */
  let watching = null;
  /** @type {number | undefined} */
  let timer;
  const bar = element("div", { class: "ft-watching" });
  const step = () => app.send({ do: "coach" });

  /** @param {boolean} isPaused */
  function watch(isPaused) {
    watching = { key: app.snapshot.key, isPaused };
    app.isWatching = true;
    const look = /** @type {const} */ ({ kind: "tool" });
    fill(
      bar,
      button(
        isPaused ? phraseFor("carry on watching", "Play") : phrase("Pause"),
        () => watch(!isPaused),
        {
          ...look,
          attributes: { "data-identity": "pause" },
          icon: isPaused ? "play" : "pause",
        },
      ),
      button(phraseFor("one more move", "Step"), stepByHand, { ...look, icon: "step" }),
      button(phrase("Stop"), stopByHand, { ...look, icon: "close" }),
    );
    app.areas.toolbar.prepend(bar);
    bar.querySelector("button")?.focus({ preventScroll: true });
    app.render();
  }

  function stepByHand() {
    if (!watching?.isPaused) watch(true);
    step();
  }

  function stopByHand() {
    stop();
    app.render();
  }

  function stop() {
    watching = null;
    app.isWatching = false;
    bar.remove();
    clearTimeout(timer);
  }

  app.onRender(() => {
    const { key, status, notice } = app.snapshot;
    clearTimeout(timer);
    if (watching && (watching.key !== key || status !== "playing")) stop();
    if (!watching || watching.isPaused || app.link.pending.length > 0) return;
    // Behind an open dialog the coach waits, and looks again a little later.
    const next = () => (app.dialog.isOpen ? app.render() : step());
    timer = setTimeout(next, notice.event === "coach" ? TIME_TO_READ_MS : BETWEEN_MOVES_MS);
  });
  app.signal.addEventListener("abort", stop);

  const start = () => {
    watch(false);
    step();
  };
  app.menu.add(
    "Coach",
    () =>
      app.snapshot.status === "playing" &&
      app.menu.row(phrase("Watch the coach play"), "play", start),
  );
}
