const NARROW = 560;
const WIDE = 900;
const SHORT = 480;

/**
 * Tell CSS how big `box` is, as container queries would if school tablets had them.
 * `--fu-w` and `--fu-h` are hundredths of its width and height. `data-width` is "narrow",
 * "medium" or "wide"; `data-short` and `data-landscape` are there or not.
 * @param {HTMLElement} box its size must not depend on what these choose
 * @param {AbortSignal} signal
 * @param {() => void} [onMeasured]
 */
export function followSize(box, signal, onMeasured) {
  const measure = () => {
    const { clientWidth: width, clientHeight: height } = box;
    if (width === 0) return;
    box.style.setProperty("--fu-w", `${width / 100}px`);
    box.style.setProperty("--fu-h", `${height / 100}px`);
    box.dataset.width = width < NARROW ? "narrow" : width < WIDE ? "medium" : "wide";
    box.toggleAttribute("data-short", height < SHORT);
    box.toggleAttribute("data-landscape", width >= 1.25 * height);
    onMeasured?.();
  };
  // In the next frame, since a change of layout inside the observer is reported as an error.
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  observer.observe(box);
  signal.addEventListener("abort", () => observer.disconnect());
  measure();
}
