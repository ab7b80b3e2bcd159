import { element, fill } from "../ui/dom.js";

const SHOWN_FOR_MS = 5000;
const CHECK_EVERY_MS = 10 * 60_000;

/**
 * Keep the app for use offline, and say when that is done or a new build has come.
 * `data-offline` on the page's root is "ready" or "unavailable" once that is known.
 * @param {HTMLElement} news
 */
export function keepOffline(news) {
  const root = document.documentElement;
  const unavailable = () => {
    root.dataset.offline = "unavailable";
  };
  // Missing on plain HTTP, and in some private windows.
  const workers = navigator.serviceWorker;
  if (!workers) return { register: unavailable };

  let wasKept = workers.controller !== null;
  if (wasKept) root.dataset.offline = "ready";
  const build = document.querySelector("meta[name=fifteens-build]")?.getAttribute("content");
  workers.addEventListener("controllerchange", () => workers.controller?.postMessage("build?"));
  workers.addEventListener("message", ({ data }) => {
    root.dataset.offline = "ready";
    if (data.build !== build) offerUpdate(news);
    else if (!wasKept) announce(news, "Ready to play offline.");
    wasKept = true;
  });

  async function register() {
    try {
      const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
      // An installed app may stay open for weeks, and browsers look only when a page loads.
      let checkedAt = Date.now();
      document.addEventListener("visibilitychange", () => {
        if (document.hidden || Date.now() - checkedAt < CHECK_EVERY_MS) return;
        checkedAt = Date.now();
        registration.update().catch(() => {}); // Offline, most likely.
      });
    } catch {
      if (!wasKept) unavailable();
    }
  }
  return { register };
}

/**
 * @param {HTMLElement} news
 * @param {string} text
 */
function announce(news, text) {
  const line = element("p", {}, text);
  fill(news, line);
  setTimeout(() => line.remove(), SHOWN_FOR_MS);
}

/**
 * This page goes on with the build that it loaded, for as long as the player likes.
 * @param {HTMLElement} news
 */
function offerUpdate(news) {
  const update = element("button", { type: "button", onclick: () => location.reload() }, "Update");
  const later = element("button", { type: "button", onclick: () => fill(news) }, "Later");
  fill(news, element("p", {}, element("span", {}, "A new version is ready."), update, later));
}
