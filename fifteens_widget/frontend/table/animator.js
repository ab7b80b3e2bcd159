/** @import { CardId, Placement, Scene } from "./types.d.ts" */

const FLIGHT_MS = 230;
const NUDGE_MS = 70;
/** A finished pile rests this long, so that its whole sum can be seen. */
const REST_MS = 380;
const STAGGER_MS = 45;
const LONGEST_STAGGER_MS = 420;
const WREATH_MS = 900;

/** @typedef {{ from: Placement, to: Placement, start: number, length: number }} Leg */

/** Moves cards from wherever they are to the latest scene. It never holds up input. */
export class Animator {
  /** @type {Map<CardId, Leg[]>} */
  #journeys = new Map();

  /** @param {Scene} scene */
  jumpTo(scene) {
    const still = (/** @type {Placement} */ to) => [{ from: to, to, start: 0, length: 0 }];
    this.#journeys = new Map([...scene].map(([card, to]) => [card, still(to)]));
  }

  /**
   * @param {Scene} scene
   * @param {Placement} hidden where new cards come from, and where missing ones go
   * @param {Scene} stops places where cards rest on the way
   * @param {number} now
   */
  moveTo(scene, hidden, stops, now) {
    const before = this.#journeys;
    const arriving = [...scene.keys()].filter((card) => !before.has(card));
    const stagger = Math.min(STAGGER_MS, LONGEST_STAGGER_MS / arriving.length);
    const leaving = [...before.keys()].filter((card) => !scene.has(card));
    /** @type {Scene} */
    const targets = new Map([...new Map(leaving.map((card) => [card, hidden])), ...scene]);
    this.#journeys = new Map();
    for (const [card, to] of targets) {
      const legs = before.get(card);
      if (legs) {
        this.#journeys.set(card, redirect(legs, to, stops.get(card), now));
      } else {
        const start = now + arriving.indexOf(card) * stagger;
        this.#journeys.set(card, [{ from: hidden, to, start, length: FLIGHT_MS }]);
      }
    }
  }

  /**
   * The cards as they are at this instant, with those in the air last.
   * @param {number} now
   * @returns {{ cards: [CardId, Placement][], isMoving: boolean }}
   */
  frame(now) {
    /** @type {[CardId, Placement][][]} */
    const [resting, flying] = [[], []];
    let isMoving = false;
    for (const [card, legs] of this.#journeys) {
      const { from, to, start, length } = legs[legs.length - 1];
      const isDone = now >= start + length;
      isMoving ||= !isDone;
      const placement = whereAt(legs, now);
      if (isDone && to.zone === "talon") this.#journeys.delete(card);
      else if (placement.turn === 0 && now < start) continue;
      else if (to.zone === "hand" || (!isDone && isFlight(from, to)))
        flying.push([card, placement]);
      else resting.push([card, placement]);
    }
    return { cards: [...resting, ...flying], isMoving };
  }
}

/**
 * @param {Leg[]} legs
 * @param {Placement} to
 * @param {Placement | undefined} stop
 * @param {number} now
 * @returns {Leg[]}
 */
function redirect(legs, to, stop, now) {
  const last = legs[legs.length - 1];
  if (last.to.x === to.x && last.to.y === to.y && last.to.turn === to.turn) {
    return [...legs.slice(0, -1), { ...last, to }];
  }
  const from = whereAt(legs, now);
  if (to.zone === "wreath") {
    return [
      { from, to, start: now + (to.angle / (2 * Math.PI)) * WREATH_MS, length: 2 * FLIGHT_MS },
    ];
  }
  if (stop) {
    return [
      { from, to: stop, start: now, length: FLIGHT_MS },
      { from: stop, to, start: now + FLIGHT_MS + (stop.rest ?? REST_MS), length: FLIGHT_MS },
    ];
  }
  const length = to.zone === "hand" ? 0 : isFlight(from, to) ? FLIGHT_MS : NUDGE_MS;
  return [{ from, to, start: now, length }];
}

/**
 * @param {Placement} from
 * @param {Placement} to
 */
function isFlight(from, to) {
  return from.zone !== to.zone || Math.hypot(to.x - from.x, to.y - from.y) > to.width / 4;
}

/**
 * @param {Leg[]} legs
 * @param {number} now
 * @returns {Placement}
 */
function whereAt(legs, now) {
  const { from, to, start, length } = legs.filter((leg) => leg.start <= now).pop() ?? legs[0];
  if (now >= start + length) return to;
  const eased = 1 - (1 - Math.max(0, (now - start) / (length || 1))) ** 3;
  const between = (/** @type {"x" | "y" | "width" | "angle" | "turn"} */ key) =>
    from[key] + (to[key] - from[key]) * eased;
  return {
    ...to,
    x: between("x"),
    y: between("y"),
    width: between("width"),
    angle: between("angle"),
    turn: between("turn"),
  };
}
