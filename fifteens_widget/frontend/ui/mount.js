import { element } from "./dom.js";
import { keepKeys } from "./keys.js";
import { followTheme } from "./theme.js";

/**
 * Put a themed root in a widget's element. `close` removes it and ends `signal`.
 * @param {HTMLElement} host
 * @param {string} className
 */
export function mount(host, className) {
  const lifetime = new AbortController();
  const root = element("div", { class: `fl ${className}` });
  keepKeys(root);
  followTheme(root, lifetime.signal);
  host.append(root);
  const close = () => {
    lifetime.abort();
    root.remove();
  };
  return { root, signal: lifetime.signal, close };
}

/**
 * Call `draw` now, and whenever the model's snapshot changes.
 * @param {import("../task/types.d.ts").Model<unknown>} model
 * @param {AbortSignal} signal
 * @param {() => void} draw
 */
export function drawOnChange(model, signal, draw) {
  model.on("change:snapshot", draw);
  signal.addEventListener("abort", () => model.off("change:snapshot", draw));
  draw();
}

/**
 * Call `act` with each live button that is pressed inside `root`.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {(button: HTMLButtonElement) => void} act
 */
export function onPress(root, signal, act) {
  const listener = (/** @type {Event} */ { target }) => {
    const button = target instanceof Element && target.closest("button");
    if (button && button.getAttribute("aria-disabled") !== "true") act(button);
  };
  root.addEventListener("click", listener, { signal });
}
