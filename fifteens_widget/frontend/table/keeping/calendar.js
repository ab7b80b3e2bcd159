/** @import { Day, Results } from "../../storage/types.d.ts" */

import { button } from "../../ui/buttons.js";
import { element, fill, setAttribute } from "../../ui/dom.js";
import { phrase } from "../../ui/phrases.js";
import { addDays, addMonths, dateOf, dayInWords, FIRST_MONTH, markOf, monthOf } from "./days.js";
import { legend } from "./pieces.js";

const A_MONDAY = "2025-01-06";
/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/**
 * A month of challenges. Any day up to today can be played.
 * @param {Results["days"]} days
 * @param {Day} today
 * @param {Day} first the day whose month is shown first
 * @param {(day: Day) => void} play
 */
export function calendar(days, today, first, play) {
  let month = monthOf(first);
  const name = element("strong", { "aria-live": "polite" });
  const grid = element("div", { class: "ft-days" });
  const weekdays = Array.from({ length: 7 }, (_, index) =>
    element(
      "small",
      { "aria-hidden": true },
      dayInWords(addDays(A_MONDAY, index), { weekday: "short" }),
    ),
  );
  const exists = (/** @type {string} */ other) => other >= FIRST_MONTH && other <= monthOf(today);
  const turn = (/** @type {number} */ months) => {
    if (exists(addMonths(month, months))) show(addMonths(month, months));
  };
  const back = button(phrase("Previous month"), () => turn(-1), { icon: "left", kind: "icon" });
  const on = button(phrase("Next month"), () => turn(1), { icon: "right", kind: "icon" });

  /** @param {Day} day */
  function cell(day) {
    if (day > today) return element("span", { "aria-hidden": true }, String(dateOf(day)));
    const { kind, isWon, isOnTime } = markOf(days, day);
    const isLate = isWon && !isOnTime;
    return element(
      "button",
      {
        type: "button",
        "data-day": day,
        "data-mark": kind,
        "data-late": isLate,
        "aria-current": day === today && "date",
        "aria-label": nameOf(day, kind, isLate),
        onclick: () => play(day),
      },
      String(dateOf(day)),
    );
  }

  /** @param {string} shown */
  function show(shown) {
    month = shown;
    const start = `${month}-01`;
    const dates = Array.from({ length: 31 }, (_, index) => addDays(start, index));
    const cells = dates.filter((day) => monthOf(day) === month).map(cell);
    cells[0].style.gridColumnStart = String(new Date(start).getUTCDay() || 7);
    name.textContent = dayInWords(start, { month: "long", year: "numeric" });
    fill(grid, ...weekdays, ...cells);
    setAttribute(back, "aria-disabled", !exists(addMonths(month, -1)));
    setAttribute(on, "aria-disabled", !exists(addMonths(month, 1)));
  }

  grid.addEventListener("keydown", (event) => {
    const [from, step] = [/** @type {HTMLElement} */ (event.target).dataset.day, ARROWS[event.key]];
    if (!from || !step) return;
    event.preventDefault();
    const isMirrored = Math.abs(step) === 1 && grid.closest("[dir=rtl]");
    const to = addDays(from, isMirrored ? -step : step);
    if (to > today || !exists(monthOf(to))) return;
    if (monthOf(to) !== month) show(monthOf(to));
    /** @type {HTMLElement} */ (grid.querySelector(`[data-day="${to}"]`)).focus();
  });
  show(month);
  return element(
    "div",
    { class: "ft-calendar", role: "group", "aria-label": phrase("Past days") },
    element("div", { class: "ft-month" }, back, name, on),
    grid,
    legend([
      ["s", phrase("No hint or undo")],
      ["w", phrase("Won")],
      ["late", phrase("Won later")],
      ["t", phrase("Tried")],
    ]),
  );
}

/**
 * @param {Day} day
 * @param {string} kind
 * @param {boolean} isLate
 */
function nameOf(day, kind, isLate) {
  const date = { date: dayInWords(day, { day: "numeric", month: "long" }) };
  if (kind === "t") return phrase("{date}, tried", date);
  if (kind === "w") {
    return isLate ? phrase("{date}, won, on a later day", date) : phrase("{date}, won", date);
  }
  if (kind !== "s") return phrase("{date}, not played", date);
  return isLate
    ? phrase("{date}, won without hint or undo, on a later day", date)
    : phrase("{date}, won without hint or undo", date);
}
