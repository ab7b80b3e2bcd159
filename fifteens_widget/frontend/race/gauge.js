// ipycanvas knows nothing of the screen or of screen readers. This stands beside its canvas,
// and makes up for both.
import { followTheme } from "../ui/theme.js";

/** @param {{ model: import("../task/types.d.ts").Model<{ description: string }>, el: HTMLElement }} context */
function render({ model, el }) {
  const lifetime = new AbortController();
  let lastSent = "";

  const describe = () => {
    const canvas = el.parentElement?.querySelector("canvas");
    canvas?.setAttribute("role", "img");
    canvas?.setAttribute("aria-label", model.get("description"));
    canvas?.removeAttribute("tabindex"); // It swallows every key, Tab included.
  };
  const measure = () => {
    const { width } = el.getBoundingClientRect();
    const screen = { width, ratio: devicePixelRatio, dark: el.dataset.theme === "dark" };
    if (!width || !el.parentElement) return;
    changes.observe(el.parentElement, { childList: true }); // The canvas may arrive after this.
    describe();
    if (JSON.stringify(screen) !== lastSent) model.send(screen);
    lastSent = JSON.stringify(screen);
  };
  const followRatio = () => {
    const options = { once: true, signal: lifetime.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      followRatio,
      options,
    );
    measure();
  };

  const changes = new MutationObserver(measure);
  const sizes = new ResizeObserver(measure);
  el.classList.add("fc-gauge");
  followTheme(el, lifetime.signal);
  changes.observe(el, { attributeFilter: ["data-theme"] });
  sizes.observe(el);
  followRatio();
  model.on("change:description", describe);
  return () => {
    lifetime.abort();
    changes.disconnect();
    sizes.disconnect();
    model.off("change:description", describe);
  };
}

export default { render };
