// A picture for each skill, so that a child who cannot read yet can find it again.
import { picture } from "../ui/morph.js";
import { cardLetters } from "../ui/phrases.js";

/**
 * Shapes on a 120 × 72 grid. The classes are colours in styles/emblems.css.
 * @typedef {"a" | "b" | "gold" | "card" | "blank" | "ink"} Paint
 */

/** @type {(x: number, y: number, w: number, h: number, paint: Paint, r?: number) => string} */
const box = (x, y, w, h, paint, r = 5) =>
  `<rect class="${paint}" x="${x}" y="${y}" width="${w}" height="${h}" rx="${r}"/>`;

/** @type {(x: number, y: number, r: number, paint: Paint) => string} */
const dot = (x, y, r, paint) => `<circle class="${paint}" cx="${x}" cy="${y}" r="${r}"/>`;

/** @type {(d: string, paint?: string) => string} */
const line = (d, paint = "line") => `<path class="${paint}" d="${d}"/>`;

/** @type {(x: number, y: number, text: string, size?: number, paint?: string) => string} */
const label = (x, y, text, size = 20, paint = "ink") =>
  `<text class="${paint}" x="${x}" y="${y + size * 0.36}" font-size="${size}">${text}</text>`;

/** @type {(x: number, text: string, angle?: number) => string} */
const card = (x, text, angle = 0) =>
  `<g transform="rotate(${angle} ${x} 90)">${box(x - 15, 15, 30, 42, text === "?" ? "gold" : "card")}${label(x, 36, text, text.length > 1 ? 18 : 24, "on-card")}</g>`;

/** @type {(count: number, draw: (index: number) => string) => string} */
const repeat = (count, draw) => Array.from({ length: count }, (_, index) => draw(index)).join("");

const numberLine = line("M8 54h104M18 49v10M60 49v10M102 49v10");

/** @type {Record<string, string[]>} */
const EMBLEMS = {
  "fill-frame": [
    repeat(10, (n) => box(10 + (n % 5) * 20, n < 5 ? 16 : 36, 20, 20, "card", 2)),
    repeat(8, (n) => dot(20 + (n % 5) * 20, n < 5 ? 26 : 46, 6.5, n < 6 ? "a" : "b")),
  ],
  "missing-part": [
    box(12, 11, 96, 22, "card"),
    box(12, 37, 56, 24, "a"),
    box(72, 37, 36, 24, "gold"),
    label(90, 49, "?", 19, "on-card"),
  ],
  "make-pair": [card(33, "6", -5), label(60, 37, "+"), card(87, "?", 5)],
  "every-pair": [
    line("M14 60a46 46 0 0 1 92 0", "bow bow-a"),
    line("M28 60a32 32 0 0 1 64 0", "bow bow-gold"),
    line("M42 60a18 18 0 0 1 36 0", "bow bow-b"),
  ],
  "predict-total": [card(17, "4"), card(51, "3"), label(77, 36, "="), card(103, "?")],
  "bridge-ten": [
    line("M18 47q21-46 42 0", "hop bow-a"),
    line("M60 47q21-46 42 0", "hop bow-b"),
    numberLine,
    dot(60, 54, 14, "gold"),
    label(60, 54, "10", 16, "on-card"),
  ],
  "near-double": [
    box(14, 13, 46, 46, "card", 7),
    box(60, 13, 46, 46, "card", 7),
    repeat(8, (n) => dot(26 + (n % 2) * 22 + (n >> 2) * 46, n % 4 < 2 ? 25 : 47, 5, "a")),
    dot(83, 36, 5, "b"),
  ],
  "spot-ten": [box(3, 8, 77, 56, "gold", 12), card(24, "7"), card(59, "3"), card(101, "5")],
  "how-many-more": [
    line("M60 47q21-40 42 0", "hop bow-b"),
    numberLine,
    box(14, 48, 48, 12, "a", 6),
    label(81, 12, "?", 20),
  ],
  "close-gap": [
    box(8, 42, 38, 22, "a"),
    box(48, 42, 30, 22, "b"),
    box(81, 42, 31, 22, "blank"),
    `<g transform="rotate(-12 92 22)">${box(77, 10, 31, 22, "gold")}</g>`,
  ],
  "compare-total": [
    box(20, 40, 22, 26, "a"),
    box(49, 26, 22, 40, "gold"),
    box(78, 7, 22, 59, "b"),
    line("M8 26h104", "line dashed"),
  ],
  balance: [
    box(14, 20, 16, 20, "a", 4),
    box(32, 20, 16, 20, "b", 4),
    box(74, 18, 32, 22, "gold"),
    label(90, 29, "?", 18, "on-card"),
    line("M8 43h104M60 43 47 64h26z"),
  ],
  "make-total": [card(38, "2", -13), card(60, "5"), card(82, "?", 13)],
  "high-set": [card(26, "10", -9), card(50, "J", -3), card(71, "Q", 3), card(94, "K", 9)],
  "sort-pile": [
    dot(22, 36, 17, "card"),
    dot(60, 36, 17, "gold"),
    dot(98, 36, 17, "card"),
    line("M14 36h.1M22 36h.1M30 36h.1M52 37l6 6 10-13M92 30l12 12m0-12L92 42", "line dark"),
  ],
  "rescue-pile": [
    dot(60, 36, 29, "card"),
    `<circle class="buoy" cx="60" cy="36" r="21" pathLength="8" transform="rotate(22.5 60 36)"/>`,
    dot(60, 36, 13, "gold"),
  ],
  story: [
    line("M60 18Q42 7 18 12v46q24-5 42 6 18-11 42-6V12q-24-5-42 6v46", "card"),
    line("M27 24q12-1 24 4M27 35q12-1 24 4M27 46q12-1 24 4", "line dark"),
    dot(74, 30, 6, "b"),
    dot(90, 28, 6, "b"),
    dot(82, 43, 6, "a"),
  ],
  "every-way": [
    repeat(3, (n) => {
      const [y, first] = [7 + n * 21, 14 + n * 12];
      const rest = box(18 + first, y, 58 - first, 16, "b", 4) + box(78, y, 26, 16, "gold", 4);
      return box(16, y, first, 16, "a", 4) + rest;
    }),
  ],
  "count-sets": [
    line("M24 16v40M36 16v40M48 16v40M60 16v40M16 48l52-24M86 16v40M98 16v40", "hop bow-a"),
  ],
  "clear-board": [
    repeat(6, (n) =>
      box(23 + (n % 3) * 26, n < 3 ? 4 : 38, 22, 30, n === 2 || n === 3 ? "blank" : "card", 4),
    ),
    repeat(6, (n) =>
      n === 2 || n === 3 ? "" : dot(34 + (n % 3) * 26, n < 3 ? 19 : 53, 5, n % 2 ? "a" : "b"),
    ),
  ],
  "win-or-block": [card(24, "2", -6), card(58, "9"), card(96, "?", 6)],
  "find-fork": [
    line("M36 36h14L80 19M50 36l30 17"),
    card(22, "?"),
    dot(96, 19, 15, "a"),
    dot(96, 53, 15, "b"),
    label(96, 19, "15", 16, "on-card"),
    label(96, 53, "15", 16, "on-card"),
  ],
  "magic-square": [
    repeat(9, (n) =>
      box(28 + (n % 3) * 22, 4 + Math.floor(n / 3) * 22, 20, 20, n % 4 ? "card" : "gold", 4),
    ),
    label(60, 36, "5", 16, "on-card"),
  ],
  endgame: [
    box(36, 8, 54, 36, "card", 0),
    repeat(6, (n) => box(36 + ((n * 2) % 3) * 18, 8 + Math.floor((n * 2) / 3) * 9, 18, 9, "a", 0)),
    line("M35 6v60M25 66h20"),
  ],
  "see-number": [
    box(32, 8, 56, 56, "card", 10),
    repeat(5, (n) => dot(45 + ((n * 2) % 3) * 15, 21 + Math.floor((n * 2) / 3) * 15, 6, "b")),
  ],
  "split-number": [
    line("M36 54 60 18l24 36"),
    dot(60, 17, 15, "card"),
    dot(36, 54, 15, "a"),
    dot(84, 54, 15, "gold"),
    label(60, 17, "5", 19, "on-card"),
    label(84, 54, "?", 19, "on-card"),
  ],
  "teen-number": [
    repeat(10, (n) => box(4 + (n % 5) * 15, n < 5 ? 21 : 36, 15, 15, "card", 2)),
    repeat(10, (n) => dot(11.5 + (n % 5) * 15, n < 5 ? 28.5 : 43.5, 5, "a")),
    repeat(3, (n) => dot(94 + (n % 2) * 15, n < 2 ? 28.5 : 43.5, 5.5, "b")),
  ],
  "make-twenty": [
    card(22, "10", -4),
    line("M46 36h26m-9-9 9 9-9 9", "hop bow-b"),
    box(82, 13, 34, 46, "gold"),
    label(99, 36, "20", 20, "on-card"),
  ],
  "take-away": [
    repeat(4, (n) => dot(18 + n * 28, 36, 11, n < 2 ? "a" : "card")),
    line("M63 25l22 22m0-22L63 47M91 25l22 22m0-22L91 47", "line bow-b"),
  ],
  "find-gap": [
    box(10, 12, 100, 20, "gold"),
    box(10, 40, 52, 20, "a"),
    line("M69 50h39m-8-7 8 7-8 7M77 43l-8 7 8 7", "line bow-b"),
  ],
  "fact-family": [
    repeat(4, (n) => box(27 + (n % 2) * 34, n < 2 ? 4 : 38, 31, 31, n < 2 ? "card" : "gold")),
    line("M35 19.5h15m-7.5-7.5v15M69 19.5h15m-7.5-7.5v15M35 53.5h15M69 53.5h15", "line dark"),
  ],
  "card-left": [
    card(22, "4"),
    box(42, 15, 30, 42, "blank"),
    `<g transform="translate(0 -6)">${card(84, "?", 14)}</g>`,
  ],
  mixed: [card(36, "3", -14), card(84, "8", 14), card(60, "?")],
  facts: [
    line("M37 18a29 29 0 1 1-6 22M36 5v14h14", "hop bow-b"),
    dot(60, 36, 16, "gold"),
    label(60, 36, "+", 28, "on-card"),
  ],
};

/** @param {string} subject a skill's id, "mixed" or "facts" */
export function emblem(subject) {
  const { J, Q, K } = cardLetters();
  const letters = new Map(Object.entries({ J, Q, K }));
  const shapes = (EMBLEMS[subject] ?? EMBLEMS.mixed)
    .join("")
    .replace(/>([JQK])</g, (_, english) => `>${letters.get(english)?.[0]}<`);
  return picture(
    `<svg class="fp-emblem" viewBox="0 0 120 72" aria-hidden="true" direction="ltr">${shapes}</svg>`,
  );
}
