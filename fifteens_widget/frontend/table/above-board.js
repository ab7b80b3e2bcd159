// What lies above the board: a team's signs, and a puzzle's talon, face up in a row.

/** @import { App } from "./app.js" */
/** @import { Geometry, Rect, Snapshot } from "./types.d.ts" */

import { element, fill, setAttribute } from "../ui/dom.js";
import { phrase } from "../ui/phrases.js";
import { CARD_RATIO } from "./card-art.js";
import { CAPTION_HEIGHT, cardAt, heightNeeded, measure } from "./geometry.js";
import { position } from "./targets.js";
import { turnSign } from "./turn-sign.js";

const ROW_PITCH = 1.08;
const ROW_MARGIN = 12;

/**
 * @param {Snapshot} snapshot
 * @param {number} height of the felt
 */
function bands({ settings, puzzle }, height) {
  const signs = settings.team ? Math.round(Math.min(84, Math.max(52, 0.11 * height))) : 0;
  const row = puzzle ? Math.round(Math.min(130, 0.16 * height)) + CAPTION_HEIGHT + ROW_MARGIN : 0;
  return { signs, row };
}

/**
 * @param {Snapshot} snapshot
 * @param {number} width
 * @param {number} height
 * @returns {Geometry}
 */
export function measureAll(snapshot, width, height) {
  const { signs, row } = bands(snapshot, height);
  const below = measure(snapshot, width, height - signs - row);
  const down = (/** @type {Rect} */ rect) => ({ ...rect, y: rect.y + signs + row });
  return {
    ...below,
    height,
    board: down(below.board),
    slots: below.slots.map(down),
    cleared: below.cleared.map(down),
    talon: row ? null : below.talon && down(below.talon),
    waste: below.waste && down(below.waste),
    pile: below.pile && down(below.pile),
    readout: below.readout && down(below.readout),
    signs: { x: 0, y: 4, width, height: signs },
    row: row ? rowPlaces(snapshot, below, below.board.y + signs, row) : [],
  };
}

/**
 * @param {Snapshot} snapshot
 * @param {number} width
 * @param {number} height
 */
export function heightForAll(snapshot, width, height) {
  const { signs, row } = bands(snapshot, height);
  const needed = heightNeeded(snapshot, width, height - signs - row);
  return needed && needed + signs + row;
}

/**
 * A place for each card that the talon had at the deal.
 * @param {Snapshot} snapshot
 * @param {Geometry} below
 * @param {number} top
 * @param {number} height
 */
function rowPlaces({ stacks, pile, cleared, talon }, below, top, height) {
  const count = [...stacks, pile, ...cleared, talon.open].flat().length - stacks.length;
  const tallest = height - CAPTION_HEIGHT - ROW_MARGIN;
  const widest = (below.width - 2 * ROW_MARGIN) / (count * ROW_PITCH);
  const width = Math.floor(Math.min(tallest / CARD_RATIO, widest, 0.75 * below.slots[0].width));
  const left = (below.width - width * (1 + (count - 1) * ROW_PITCH)) / 2;
  const y = top + height - ROW_MARGIN - width * CARD_RATIO;
  return Array.from({ length: count }, (_, at) => cardAt(left + at * width * ROW_PITCH, y, width));
}

/**
 * @param {App} app
 * @returns {(geometry: Geometry) => void} brings the signs and the row's caption up to date
 */
export function createWritingAbove(app) {
  const signs = element("div", { class: "ft-team" });
  const turn = element("div", { class: "fu-spoken", "aria-live": "polite" });
  const caption = element("div", { class: "ft-row-caption" });
  app.areas.felt.append(signs, turn, caption);

  app.onChange(
    () => app.snapshot.team,
    (team) => {
      /** @type {(name: string, at: number) => HTMLElement} */
      const sign = (name, at) =>
        turnSign({ name, emblem: at ? "moon" : "sun" }, at === team?.player);
      fill(signs, ...(team?.players.map(sign) ?? []));
      fill(turn, team?.text);
    },
  );
  app.onChange(
    () => app.snapshot.talon.open.map((card) => app.snapshot.names[card]),
    (names) => {
      const spoken = element("span", { class: "fu-spoken" }, `: ${names.join(", ")}`);
      fill(caption, element("span", { dir: "auto" }, phrase("Next cards")), spoken);
      setAttribute(caption, "hidden", names.length === 0);
    },
  );
  return ({ signs: band, row: [first] = [] }) => {
    if (band) position(signs, band);
    signs.style.fontSize = `${(band?.height ?? 0) / 4.4}px`;
    if (!first) return;
    position(caption, { ...first, y: first.y - CAPTION_HEIGHT - 2, height: CAPTION_HEIGHT });
  };
}
