// What every served notebook needs around Voilà: theme, loading state, and its kernel's ending.
// This file is included by Jinja, so it must not hold two opening braces in a row.

/** @type {Record<"baseUrl" | "kernelId", string>} */
const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const LONGEST_LOADING_MS = 30_000;
const LOST_AFTER_MS = 3000;

/** Widgets read the theme from the attributes that JupyterLab sets. */
function followColourScheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    document.body.dataset.jpThemeLight = String(!dark.matches);
    document.body.dataset.jpThemeName = dark.matches ? "JupyterLab Dark" : "JupyterLab Light";
  };
  dark.addEventListener("change", apply);
  apply();
}

/**
 * Voilà has no switch for MathJax, its largest download. Given no address for it, it asks for a
 * script called "null" instead, and this drops that request.
 */
function skipMathJax() {
  const append = document.head.appendChild.bind(document.head);
  document.head.appendChild = (node) =>
    node instanceof HTMLScriptElement && node.src.includes("/null?config=") ? node : append(node);
}

function widgetManager() {
  return Reflect.get(window, "jupyterapp")?.widgetManager;
}

/** @param {() => unknown} condition */
async function until(condition) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 15));
}

/**
 * Draws each widget once the kernel has sent every model. Voilà would start at once and give a
 * model two seconds to arrive, which on a busy tablet ends in "model not found".
 */
async function drawWidgets() {
  const loading = /** @type {HTMLElement} */ (document.getElementById("page-loading"));
  const outputs = [...main.querySelectorAll("[data-widget]")];
  const patience = setTimeout(() => loading.append(lostNotice()), LONGEST_LOADING_MS);
  await until(() => !outputs.length || widgetManager()?.restoredStatus);
  const drawings = outputs.map((output) => {
    const renderer = widgetManager().rendermime.createRenderer(WIDGET_VIEW);
    const view = { model_id: output.getAttribute("data-widget") };
    renderer.addClass("jp-OutputArea-output");
    renderer.constructor.attach(renderer, output);
    return renderer.renderModel({ data: { [WIDGET_VIEW]: view } });
  });
  await Promise.allSettled(drawings);
  clearTimeout(patience);
  loading.remove();
  main.removeAttribute("aria-busy");
}

/** The server refuses a shutdown without this cookie, and nothing else would have set it. */
function xsrfToken() {
  const existing = document.cookie.match(/\b_xsrf=([^;]+)/)?.[1];
  if (existing) return existing;
  const words = crypto.getRandomValues(new Uint32Array(4));
  const token = Array.from(words, (word) => word.toString(16).padStart(8, "0")).join("");
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `_xsrf=${token}; path=${config.baseUrl}; SameSite=Lax`;
  return token;
}

/** Voilà asks on `beforeunload`, which tablets do not send. */
function endKernelWithPage() {
  xsrfToken();
  let asked = false;
  addEventListener("beforeunload", () => {
    asked = "jupyterapp" in window;
  });
  addEventListener("pagehide", () => {
    if (asked) return;
    const body = new URLSearchParams({ _xsrf: xsrfToken() });
    navigator.sendBeacon(`${config.baseUrl}voila/api/shutdown/${config.kernelId}`, body);
  });
  // The Back button may bring back a page whose kernel has gone.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

function lostNotice() {
  const notice = document.createElement("div");
  notice.className = "page-lost";
  notice.setAttribute("role", "alert");
  const button = document.createElement("button");
  button.className = "page-button";
  button.textContent = "Reconnect";
  button.addEventListener("click", () => location.reload());
  notice.append("This page has lost touch with the computer that runs it.", button);
  return notice;
}

/** Left to itself, Voilà freezes without a word when its kernel or connection goes. */
function sayWhenKernelIsLost() {
  const notice = lostNotice();
  let lastSeen = Date.now();
  let everConnected = false;
  setInterval(() => {
    const kernel = widgetManager()?.kernel;
    const connected =
      kernel?.connectionStatus === "connected" &&
      kernel.status !== "dead" &&
      !document.body.hasAttribute("data-unreachable");
    everConnected ||= connected;
    if (connected || !everConnected) {
      lastSeen = Date.now();
      notice.remove();
    } else if (Date.now() - lastSeen > LOST_AFTER_MS && !notice.isConnected) {
      document.body.append(notice);
    }
  }, 500);
}

followColourScheme();
skipMathJax();
drawWidgets();
endKernelWithPage();
// The table that fills a page says so itself.
if (!document.body.classList.contains("page-full")) sayWhenKernelIsLost();

export {};
