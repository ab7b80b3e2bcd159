import { Notices } from "../ui/notices.js";
import { phrase } from "../ui/phrases.js";

const SHOWN_FOR_MS = 5000;
const CHECK_EVERY_MS = 10 * 60_000;

/**
 * Keep the app for use offline, and say when that is done or a new build has come.
 * `data-offline` on the page's root is "ready" or "unavailable" once that is known.
 * @param {() => string} language
 */
export function keepOffline(language) {
  const news = new Notices(/** @type {HTMLElement} */ (document.querySelector(".site-news")));
  const root = document.documentElement;
  const unavailable = () => {
    root.dataset.offline = "unavailable";
  };
  // Missing on plain HTTP, and in some private windows.
  const workers = navigator.serviceWorker;
  if (!workers) return { register: unavailable, keepLanguage() {} };

  let wasKept = workers.controller !== null;
  if (wasKept) root.dataset.offline = "ready";
  const build = document.querySelector("meta[name=fifteens-build]")?.getAttribute("content");
  const askWhichBuild = () => workers.controller?.postMessage({ language: language() });
  workers.addEventListener("controllerchange", askWhichBuild);
  workers.addEventListener("message", ({ data }) => {
    root.dataset.offline = "ready";
    if (data.build !== build) {
      // This page goes on with the build that it loaded, for as long as the player likes.
      const action = { label: phrase("Update"), run: () => location.reload() };
      news.show("update", phrase("A new version is ready."), { action });
    } else if (!wasKept) {
      news.show("kept", phrase("Ready to play offline."), { tone: "good", canClose: false });
      setTimeout(() => news.hide("kept"), SHOWN_FOR_MS);
    }
    wasKept = true;
  });

  async function register() {
    askWhichBuild();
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
  return { register, keepLanguage: askWhichBuild };
}
