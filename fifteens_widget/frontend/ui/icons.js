const SVG = "http://www.w3.org/2000/svg";

// Strokes on a 24 × 24 grid.
const PATHS = {
  undo: "M9 5 4 10l5 5M4 10h10a5.5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5.5 5 0 0 0 0 10h3",
  hint: "M9.5 20.5h5M9 17h6v-1.5c0-1.8 3-2.9 3-6.5A6 6 0 0 0 6 9c0 3.6 3 4.7 3 6.5z",
  restart: "M4.5 4v5h5M4.7 9A8 8 0 1 1 4.3 14.5",
  deal: "M10 3.5h8.5A1.5 1.5 0 0 1 20 5v12a1.5 1.5 0 0 1-1.5 1.5H10A1.5 1.5 0 0 1 8.5 17V5A1.5 1.5 0 0 1 10 3.5M5 7v12a3 3 0 0 0 3 3h7M14.25 8v6m-3-3h6",
  menu: "M4 7h16M4 12h16M4 17h16",
  help: "M12 21.5a9.5 9.5 0 1 0 0-19 9.5 9.5 0 0 0 0 19M9.3 9.5a2.7 2.7 0 1 1 4.1 2.3c-.9.6-1.4 1-1.4 2M12 17v.1",
  close: "m6 6 12 12M18 6 6 18",
  down: "m7 10 5 5 5-5",
  book: "M12 6.5C10 5 7 4.5 3.5 4.8v13.5C7 18 10 18.5 12 20c2-1.5 5-2 8.5-1.7V4.8C17 4.5 14 5 12 6.5V20",
  eye: "M2.5 12C5 7.5 8.3 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.8 6.5-9.5 6.5S5 16.5 2.5 12M12 15a3 3 0 1 0 0-6 3 3 0 0 0 0 6",
  play: "M7.5 4.5v15l12-7.5z",
  pause: "M8.5 5v14m7-14v14",
  step: "M6 5.5v13l9-6.5zM18.5 5v14",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7v.1M4.5 12v.1M4.5 17v.1",
  number: "M9.5 4 8 20m8-16-1.5 16M4.5 9H20M4 15h15.5",
  pencil: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  left: "m14.5 6-6 6 6 6",
  right: "m9.5 6 6 6-6 6",
  clipboard: "M9 3.5h6V7H9zM9 5H5.5v15.5h13V5H15m-6 9 2 2 4-4.5",
  print: "M7 8.5v-5h10v5M7 17H4V8.5h16V17h-3M7 13.5h10v7H7z",
  calendar:
    "M5.5 5.5h13A1.5 1.5 0 0 1 20 7v12a1.5 1.5 0 0 1-1.5 1.5h-13A1.5 1.5 0 0 1 4 19V7a1.5 1.5 0 0 1 1.5-1.5M4 10h16M8 3.5v3m8-3v3m-7 8.5 2 2 4-4",
  chart: "M4 20.5h16M7 17v-5m5 5V5m5 12V9",
  share: "M12 15V3.5M8 7l4-4 4 4M7.5 11H5v9.5h14V11h-2.5",
  copy: "M9 8.5h11v12H9zM5 15.5v-12h11",
  download: "M12 4v11m-4.5-4L12 15.5l4.5-4.5M5 20h14",
  upload: "M12 15.5v-11M7.5 8.5 12 4l4.5 4.5M5 20h14",
  bin: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  speak: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4.5 4.5 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12",
  hand: "M8 14.5V3.6a1.6 1.6 0 0 1 3.2 0V9.5a1.5 1.5 0 0 1 3 .5 1.5 1.5 0 0 1 3 .7 1.4 1.4 0 0 1 2.8.6V16c0 3.5-2.2 6-5.5 6h-1.7c-2 0-3.3-.8-4.4-2.4l-3.8-5.4c-.9-1.5 1-2.8 2.2-1.4zM11.2 9.5v3m3-2.5v2.7m3-2V13",
  globe:
    "M12 21.5a9.5 9.5 0 1 0 0-19 9.5 9.5 0 0 0 0 19M2.5 12h19M12 2.5c-5.5 5-5.5 14 0 19 5.5-5 5.5-14 0-19",
  bigger: "M12 20V5m-6.5 6.5L12 5l6.5 6.5",
  smaller: "M12 4v15m-6.5-6.5L12 19l6.5-6.5",
  equals: "M5 9h14M5 15h14",
  tick: "m5 12.5 5 5L19 7",
  info: "M12 21.5a9.5 9.5 0 1 0 0-19 9.5 9.5 0 0 0 0 19M12 11v6m0-9.5v.1",
  warning: "M12 3.5 2.5 20h19zM12 10v4.5m0 2.7v.1",
  next: "M4 12h15m-6-6 6 6-6 6",
  back: "M20 12H5m6-6-6 6 6 6",
  erase: "M9 5h12v14H9l-6-7zm3.5 4 5 6m0-6-5 6",
  cards:
    "M11 3.5h8A1.5 1.5 0 0 1 20.5 5v12a1.5 1.5 0 0 1-1.5 1.5h-8A1.5 1.5 0 0 1 9.5 17V5A1.5 1.5 0 0 1 11 3.5M6.5 6.5 3 7.5l3.5 13.5 3-.8M15 8l2.2 3-2.2 3-2.2-3z",
  sun: "M12 16.2a4.2 4.2 0 1 0 0-8.4 4.2 4.2 0 0 0 0 8.4M12 2v2.5m0 15V22M2 12h2.5m15 0H22M5 5l1.7 1.7m10.6 10.6L19 19M5 19l1.7-1.7M17.3 6.7 19 5",
  moon: "M10 3.3A9 9 0 1 0 20.7 14 8 8 0 0 1 10 3.3z",
  robot:
    "M7 7.5h10a2.5 2.5 0 0 1 2.5 2.5v7.5A2.5 2.5 0 0 1 17 20H7a2.5 2.5 0 0 1-2.5-2.5V10A2.5 2.5 0 0 1 7 7.5M12 7.5v-4M2 12v3.5M22 12v3.5M9 11.5v1m6-1v1m-5.5 3.7h5",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7m-6.5 9a6.5 6 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6m2 4c2.2.9 3.5 3 3.5 5.5",
  easel: "M3.5 4h17v11.5h-17zM9 15.5 7 21m8-5.5 2 5.5",
  puzzle:
    "M4.5 8h4.6a2.6 2.6 0 1 1 3.8 0H17v4.1a2.6 2.6 0 1 1 0 3.8v4.6H4.5v-4.3a2.5 2.5 0 1 0 0-3.9z",
  flame:
    "M12 2.5c.5 4.5 6.5 6.5 6.5 12.5a6.5 6.5 0 0 1-13 0c0-2.5 1-4 2.5-5.5.3 1.5 1 2.5 2 3-.5-4 0-7.5 2-10",
  camera: "M3.5 8h4L9 5.5h6L16.5 8h4v11h-17zM12 16.5a3.3 3.3 0 1 0 0-6.6 3.3 3.3 0 0 0 0 6.6z",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4.5 20.5c0-7.5 15-7.5 15 0",
  star: "m12 3 2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
};
/** These point the way that the text runs. */
const DIRECTED = ["undo", "redo", "left", "right", "next", "back"];

/** @typedef {keyof typeof PATHS} IconName */

/**
 * A decorative line icon in the colour of its text.
 * @param {IconName} name
 */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  const path = svg.appendChild(document.createElementNS(SVG, "path"));
  path.setAttribute("d", PATHS[name]);
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", DIRECTED.includes(name) ? "fu-icon fu-directed" : "fu-icon");
  svg.setAttribute("aria-hidden", "true");
  return svg;
}
