/** @import { Catalogue } from "../link/shapes.d.ts" */
/** @import { Assets, Failure } from "./types.d.ts" */
/** @import { Session } from "./python.js" */

import { usePageCatalogue } from "../page/words.js";
import { choices } from "../ui/choices.js";
import { element, setAttribute } from "../ui/dom.js";
import { nearestLanguage } from "../ui/language-menu.js";
import { languageAttributes, locale, phrase, phraseFor, useCatalogue } from "../ui/phrases.js";
import { keepOffline } from "./offline.js";
import { Python } from "./python.js";
import { followLinks, parameter, screenAsked } from "./routes.js";
import { Waiting } from "./waiting.js";

/**
 * Written into index.html, so that Python starts loading before anything else is fetched.
 * @param {Assets} assets
 */
async function start(assets) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const waiting = new Waiting(main);
  if (location.protocol === "file:") {
    return waiting.fail({ cause: "file", detail: "A page on disk cannot start a worker." });
  }
  const english = usePageCatalogue();
  let language = nearestLanguage([parameter("lang"), choices().lang, ...navigator.languages]);
  let speaking = speak(assets.catalogues[language], english);
  speaking.then(() => waiting.progress("fetching", 0));
  const offline = keepOffline(() => language);
  addEventListener("fifteens-language", (event) => {
    const catalogue = /** @type {CustomEvent<Catalogue>} */ (event).detail;
    [language, speaking] = [catalogue.tag, Promise.resolve(catalogue)];
    table = screenAsked() === "table" ? table : undefined; // It would come back in the old one.
    offline.keepLanguage();
  });
  let closeView = () => {};
  /** @param {Failure} failure */
  const fail = (failure) => {
    closeView();
    closeView = () => {};
    const isOld = !("isWellFormed" in String.prototype); // It came with Safari 16.4.
    speaking.then(() => waiting.fail(isOld ? { ...failure, cause: "browser" } : failure));
  };
  const python = new Python(assets.worker, {
    onProgress: (stage, fraction) => waiting.progress(stage, fraction),
    onBusy: (isBusy) => setAttribute(document.body, "data-thinking", isBusy),
    onFailure: fail,
  });
  const loading = Promise.all([
    /** @type {Promise<typeof import("./views.js")>} */ (import(assets.views)),
    loadStyles(assets.styles),
  ]).catch((error) =>
    fail({ cause: error instanceof SyntaxError ? "browser" : "download", detail: String(error) }),
  );

  let [asked, turns] = ["", 0];
  /** @type {Promise<Session> | undefined} Kept, so that a visit to Practice disturbs nothing. */
  let table;
  /** @type {string | undefined} */
  let tableQuery;
  /** @param {string} [left] the query of the address that a link was followed from */
  async function show(left) {
    const screen = screenAsked();
    const name = `${screen} ${parameter("lesson")}`;
    if (name === asked && left === undefined) return; // A screen may have history of its own.
    const turn = ++turns;
    if (asked.startsWith("table")) tableQuery = left;
    asked = name;
    closeView(); // Its last commands go before the next screen's first.
    closeView = () => {};
    if (turn > 1) waiting.again();
    const isBack = screen === "table" && tableQuery === location.search;
    const opening = (isBack && table) || python.open(screen, location.search, language);
    if (screen === "table") table = opening;
    const [session, loaded, catalogue] = await Promise.all([opening, loading, speaking]);
    if (!loaded || waiting.hasFailed || turn !== turns) return;
    const [{ default: views }] = loaded;
    main.replaceChildren();
    session.catalogue = catalogue;
    document.title = titleOf(session);
    try {
      closeView = views[session.view].render({ model: session, el: main });
    } catch (error) {
      return fail({ cause: "crash", detail: String(error) });
    }
    main.removeAttribute("aria-busy");
    if (turn > 1) main.querySelector(/** @type {"div"} */ ("[tabindex='-1']"))?.focus();
  }
  followLinks(show);
  await show();
  offline.register(); // Only now, so that the copy for offline use comes from the browser's cache.
}

/**
 * A language that was never fetched is not there offline, and English is better than nothing.
 * @param {string | undefined} path
 * @param {Catalogue} english
 * @returns {Promise<Catalogue>}
 */
async function speak(path, english) {
  const asked = path && fetch(path).then((response) => response.json());
  const catalogue = asked ? await asked.catch(() => english) : english;
  useCatalogue(catalogue);
  Object.assign(document.documentElement, languageAttributes());
  // The first use of a locale is slow, and the page has nothing to do until Python has started.
  (0).toLocaleString(locale());
  return catalogue;
}

/** @param {string} href */
function loadStyles(href) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${href} did not load.`));
    document.head.append(element("link", { rel: "stylesheet", href, onload, onerror }));
  });
}

/** @param {Session} session */
function titleOf({ view, snapshot }) {
  const page = {
    table: null,
    practice: phraseFor("place", "Practice"),
    course: phraseFor("place", "Lessons"),
    maker: phraseFor("place", "Make a game"),
    teach: phraseFor("place", "For teachers"),
    assignment: snapshot.title,
    lesson: snapshot.title,
  }[view];
  return page ? phrase("{page} · Fifteens", { page }) : phrase("Fifteens");
}

export default start;
