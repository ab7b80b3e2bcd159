import { picture } from "../ui/morph.js";

// Strokes on a 24 × 24 grid.
const SIGNS = {
  speak: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4.5 4.5 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12",
  right: "m5 12.5 5 5L19 7",
  retry: "M4.5 4v5h5M4.7 9A8 8 0 1 1 4.3 14.5",
  help: "M9.5 20.5h5M9 17h6v-1.5c0-1.8 3-2.9 3-6.5A6 6 0 0 0 6 9c0 3.6 3 4.7 3 6.5z",
  info: "M12 11v7m0-12v.1",
  next: "M4 12h15m-6-6 6 6-6 6",
  back: "M20 12H5m6-6-6 6 6 6",
  undo: "M9 5 4 10l5 5M4 10h10a5.5 5 0 0 1 0 10h-3",
  erase: "M9 5h12v14H9l-6-7zm3.5 4 5 6m0-6-5 6",
  lessons: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z",
  play: "M7.5 4.5v15l12-7.5z",
};

/** @typedef {keyof typeof SIGNS} SignName */

/**
 * A bold icon, so that a child who cannot read yet still knows a button.
 * @param {SignName} name
 */
export function sign(name) {
  return picture(
    `<svg class="fl-sign" viewBox="0 0 24 24" aria-hidden="true"><path d="${SIGNS[name]}"/></svg>`,
  );
}
