/** @import { Store } from "../storage/store.js" */
/** @import { Notices } from "../ui/notices.js" */
/** @import { Link } from "./link.js" */
/** @import { Delivery, Envelope } from "./shapes.d.ts" */
/** @import { Line } from "./types.d.ts" */

import { phrase } from "../ui/phrases.js";

/**
 * Keep a session's documents in the browser. One is written only over the text that Python last
 * merged; any other text, which another tab has written, goes to Python first.
 * @param {Link} link
 * @param {Store} store
 * @param {Notices} notices
 * @param {AbortSignal} signal
 */
export function keepDocuments(link, store, notices, signal) {
  /** @type {Line<Envelope & Delivery, { do: "stored", documents: object }>} */
  const line = link.line();
  /** @type {Map<string, string | null>} */
  const merged = new Map();

  const catchUp = () => {
    const news = Object.keys(line.snapshot.documents)
      .map((name) => /** @type {const} */ ([name, store.text(name)]))
      .filter(([name, text]) => text !== merged.get(name));
    for (const [name] of news) {
      for (const text of store.takeRivals(name))
        line.send({ do: "stored", documents: { [name]: text } });
    }
    if (news.length === 0 || !line.send({ do: "stored", documents: Object.fromEntries(news) })) {
      return;
    }
    for (const [name, text] of news) merged.set(name, text);
  };

  const write = () => {
    for (const [name, document] of Object.entries(line.snapshot.documents)) {
      if (store.text(name) !== merged.get(name)) continue;
      if (document.is_unreadable) {
        store.setAside(name);
        const text = phrase("Your earlier progress could not be read. It has been set aside.");
        notices.once("set-aside", text, { tone: "warn" });
      } else if (document.text !== null && document.text !== merged.get(name)) {
        merged.set(name, document.text);
        if (store.put(name, document.text)) continue;
        const text = phrase("This browser is not keeping your work, so a reload will start again.");
        notices.once("not-kept", text, { tone: "warn" });
      }
    }
  };

  const keep = () => {
    if (!line.isAnswering) return merged.clear(); // What was on its way may have been lost.
    if (!isTakingUp(line)) write();
    catchUp();
  };
  line.onChange(keep, signal);
  addEventListener("storage", catchUp, { signal });
  link.beforeSending = catchUp;
  catchUp();
}

/**
 * Until Python has taken up what is stored, a page has the wrong step or question, and an answer
 * to that would be dropped. So it is not shown yet.
 * @param {Link} link
 * @param {Store} store
 * @param {HTMLElement} body
 * @param {AbortSignal} signal
 */
export function hideUntilResumed(link, store, body, signal) {
  /** @type {Line<Envelope & Delivery, { do: string }>} */
  const line = link.line();
  const hasWork = Object.keys(line.snapshot.documents).some((name) => store.text(name) !== null);
  body.classList.toggle("fu-resuming", hasWork);
  line.onChange(() => isTakingUp(line) || body.classList.remove("fu-resuming"), signal);
}

/** @param {{ pending: readonly { do: string }[] }} line */
function isTakingUp({ pending }) {
  return pending.some((command) => command.do === "stored");
}
