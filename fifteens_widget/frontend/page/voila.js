// All that our pages know of the insides of Voilà and anywidget. pyproject.toml bounds both.

import { element } from "../ui/dom.js";

/** @type {Record<"baseUrl" | "kernelId" | "fullStaticUrl", string>} */
const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const ANYWIDGETS_PATIENCE_MS = 2000;

function widgetManager() {
  return Reflect.get(window, "jupyterapp")?.widgetManager;
}

/**
 * Voilà has no switch for MathJax, its largest download. Given no address for it, it asks for a
 * script called "null" instead, and this drops that request.
 */
export function skipMathJax() {
  const append = document.head.appendChild.bind(document.head);
  document.head.appendChild = (node) =>
    node instanceof HTMLScriptElement && node.src.includes("/null?config=") ? node : append(node);
}

/** A widget whose code takes two seconds to load, as on a slow tablet, is left deaf for good. */
export function letWidgetsLoadSlowly() {
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (ms) => timeout(ms === ANYWIDGETS_PATIENCE_MS ? 300 * ms : ms);
}

/**
 * Draws each widget once the kernel has sent every model. Voilà would start at once and give a
 * model two seconds to arrive, which on a busy tablet ends in "model not found".
 * @param {Element[]} outputs
 */
export async function drawWidgets(outputs) {
  while (outputs.length > 0 && !widgetManager()?.restoredStatus) {
    await new Promise((resolve) => setTimeout(resolve, 15));
  }
  const drawings = outputs.map((output) => {
    const renderer = widgetManager().rendermime.createRenderer(WIDGET_VIEW);
    const view = { model_id: output.getAttribute("data-widget") };
    renderer.addClass("jp-OutputArea-output");
    renderer.constructor.attach(renderer, output);
    return renderer.renderModel({ data: { [WIDGET_VIEW]: view } });
  });
  await Promise.allSettled(drawings);
}

/** JupyterLab's themes, styles and icons, which our own screens are spared. */
export function loadLabStyles() {
  const themes = ["light", "dark"].map((theme) =>
    element("link", {
      rel: "stylesheet",
      href: `${config.baseUrl}voila/api/themes/@jupyterlab/theme-${theme}-extension/index.css`,
      media: `(prefers-color-scheme: ${theme})`,
    }),
  );
  const files = [...themes, element("script", { src: `${config.fullStaticUrl}/voila-style.js` })];
  document.head.append(...files);
  const arrivals = files.map((file) => new Promise((done) => (file.onload = file.onerror = done)));
  return Promise.all(arrivals);
}

/** Other people's widgets read the theme from the attributes that JupyterLab sets. */
export function nameThemeAsLabDoes() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    document.body.dataset.jpThemeLight = String(!dark.matches);
    document.body.dataset.jpThemeName = dark.matches ? "JupyterLab Dark" : "JupyterLab Light";
  };
  dark.addEventListener("change", apply);
  apply();
}

/**
 * A dead kernel's channels throw "Cannot send", as they do once the page starts to unload, and
 * ipycanvas sends every movement of the pointer with no thought of that.
 */
export function dropMessagesToNowhere() {
  const manager = widgetManager();
  manager?.kernel?.disposed.connect(() => {
    for (const model of Object.values(manager._models)) {
      model.then((/** @type {{ comm: unknown }} */ widget) => delete widget.comm);
    }
  });
}

export function isConnected() {
  const kernel = widgetManager()?.kernel;
  return kernel?.connectionStatus === "connected" && kernel.status !== "dead";
}

/** Voilà asks on `beforeunload`, which tablets do not send. */
export function endKernelWithPage() {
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
