/** @import { Envelope, Line, Model } from "./types.d.ts" */

import { askQuietly } from "../storage/lasting.js";
import { Store } from "../storage/store.js";
import { chooseAs } from "../ui/choices.js";
import { Frame } from "../ui/frame.js";
import { offerLanguages } from "../ui/language-menu.js";
import { setReadAloud } from "../ui/narrator.js";
import { phrase, useCatalogue } from "../ui/phrases.js";
import { reloadAction } from "../ui/reloading.js";
import { hideUntilResumed, keepDocuments } from "./documents.js";
import { followLanguage } from "./language.js";
import { Link } from "./link.js";
import { recover } from "./recovery.js";

/**
 * What a view is given. It draws in `host`, and hangs every outside listener on `signal`.
 * @template {Envelope} Snapshot
 * @template Command
 * @typedef {object} Stage
 * @property {Line<Snapshot, Command>} line
 * @property {HTMLElement} host
 * @property {AbortSignal} signal
 * @property {Frame} frame the dialog, the notices and the size, shared by a screen's parts
 * @property {Store} store
 * @property {Model} model only for `showGuest`
 */

/** @type {Map<string | null, Store>} */
const stores = new Map();

/**
 * Make a view into a widget's module: `export default screen(showTable)`.
 * @template {Envelope} Snapshot
 * @template Command
 * @param {(stage: Stage<Snapshot, Command>) => void} view
 */
export function screen(view) {
  /** @param {{ model: Model, el: HTMLElement }} widget */
  function render({ model, el }) {
    const lifetime = new AbortController();
    const { is_whole: isWhole, pupil } = model.get("snapshot").page;
    useCatalogue(model.get("catalogue"));
    chooseAs(pupil);
    // One for the whole visit, since it holds what a blocked browser will not.
    const store = stores.get(pupil) ?? new Store(pupil);
    stores.set(pupil, store);
    const link = new Link(model, () => isWhole || el.matches(":focus-within"), lifetime.signal);
    const followTeacher = () => setReadAloud(model.get("snapshot").page.read_aloud);
    link.line().onChange(followTeacher, lifetime.signal);
    followTeacher();

    let drawing = new AbortController();
    /** @type {Frame["notices"]} */
    let notices;
    const sayLacking = () =>
      notices.show("language", phrase("That language needs a connection the first time."));
    function draw(isFirst = false) {
      const hadFocus = el.matches(":focus-within");
      drawing.abort();
      drawing = new AbortController();
      const { signal } = drawing;
      const frame = new Frame(el, isWhole, signal);
      notices = frame.notices;
      offerLanguages(frame, (tag) => changeLanguage(tag));
      keepDocuments(link, store, frame.notices, signal);
      if (isFirst && isWhole) hideUntilResumed(link, store, frame.body, signal);
      sayWhenSilent(link, frame, signal);
      view({ line: link.line(), host: frame.body, signal, frame, store, model });
      if (hadFocus) frame.root.focus({ preventScroll: true });
    }
    if (isWhole) askQuietly();
    draw(true);
    const changeLanguage = followLanguage(link, draw, sayLacking, lifetime.signal);
    return () => {
      drawing.abort();
      lifetime.abort();
    };
  }
  return { initialize: recover, render };
}

/**
 * Show a part of a screen in `host`, for as long as Python has a part of that name.
 * @template {Envelope} Snapshot
 * @template Command
 * @param {Omit<Stage<Envelope, any>, "host">} stage the whole that it is part of
 * @param {string} name
 * @param {HTMLElement} host
 * @param {(stage: Stage<Snapshot, Command>) => void} view
 */
export function showPart(stage, name, host, view) {
  /** @type {AbortController | null} */
  let lifetime = null;
  const follow = () => {
    const isWanted = !stage.signal.aborted && name in stage.line.snapshot.parts;
    if (isWanted === (lifetime !== null)) return;
    lifetime?.abort();
    host.replaceChildren();
    lifetime = isWanted ? new AbortController() : null;
    if (lifetime) view({ ...stage, line: stage.line.part(name), host, signal: lifetime.signal });
  };
  stage.line.onChange(follow, stage.signal);
  stage.signal.addEventListener("abort", follow);
  follow();
}

/**
 * @param {Link} link
 * @param {Frame} frame
 * @param {AbortSignal} signal
 */
function sayWhenSilent(link, { root, notices, isWhole }, signal) {
  link.line().onChange(() => {
    root.toggleAttribute("data-silent", !link.isAnswering);
    if (link.isAnswering) return notices.hide("silence");
    const text = isWhole
      ? phrase("This page is not answering. Wait a moment, or reload it.")
      : phrase("Python is not answering: the kernel is busy, stopped or disconnected.");
    const action = isWhole ? reloadAction() : undefined;
    notices.show("silence", text, { tone: "warn", action, canClose: false });
  }, signal);
}
