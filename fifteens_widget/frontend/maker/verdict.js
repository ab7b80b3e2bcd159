/** Whether the game can be won: how often, or why not and what would help. */

/** @import { Command, Part, Rate, Report } from "./types.d.ts" */

import { element, fill, setAttribute } from "../ui/dom.js";
import { pushButton } from "./inputs.js";

/**
 * @param {(command: Command) => void} send
 * @returns {Part}
 */
export function verdictPart(send) {
  const heading = element("h2", { tabindex: -1 });
  const reason = element("p");
  const choices = element("div", { class: "fm-choices" });
  const rates = element("div", { class: "fm-rates" });
  const words = element("div", { "aria-live": "polite" }, heading, reason);
  const root = element("section", { class: "fm-card fm-verdict" }, words, choices, rates);
  let said = "";

  /** @param {string} change */
  const offer = (change) =>
    pushButton(change, () => {
      heading.focus({ preventScroll: true });
      send({ name: "accept", change });
    });

  /** @param {Report} report */
  function show(report) {
    const [kind, title, text] = verdictOf(report);
    const suggestions = report.problem ? [] : report.suggestions;
    root.dataset.verdict = kind;
    setAttribute(root, "data-working", report.is_working && !report.problem);
    fill(rates, ...(kind === "good" ? report.rates.map(rateBar) : []));
    const saying = JSON.stringify([title, text, suggestions]);
    if (saying === said) return;
    said = saying;
    fill(heading, title);
    fill(reason, text);
    fill(
      choices,
      suggestions.length > 0 && element("span", {}, "Nearest that can be won:"),
      ...suggestions.map(offer),
    );
  }
  return { root, show };
}

/** @param {Report} report */
function verdictOf({ problem, obstacle, found_no_win: foundNoWin, rates }) {
  if (problem) return ["refused", "That does not work yet", problem];
  if (obstacle) return ["hopeless", "This game can never be won", obstacle];
  if (!foundNoWin) return ["good", "How often it is won", ""];
  const deals = Math.max(...rates.map((rate) => rate.games)).toLocaleString("en-GB");
  return [
    "hopeless",
    "This game is hardly ever won",
    `None of ${deals} deals was won. The cards do add up, but the right ones seldom meet.`,
  ];
}

/** @param {number} fraction */
function percent(fraction) {
  const isNearAnEnd = Math.abs(fraction - 0.5) > 0.49 && fraction % 1 !== 0;
  return `${(100 * fraction).toFixed(isNearAnEnd ? 1 : 0)}%`;
}

/** @param {Rate} rate */
function rateBar({ label, wins, games, undecided, interval }) {
  const share = games ? wins / games : 0;
  const basis = `${games.toLocaleString("en-GB")} deals${undecided ? `, ${undecided} undecided` : ""}`;
  return element(
    "div",
    { class: "fm-rate" },
    element("span", {}, label),
    element("strong", {}, games ? percent(share) : "…"),
    element("div", { class: "fm-bar", style: `--share: ${100 * share}%` }),
    element(
      "small",
      {},
      games ? `Likely ${interval.map(percent).join(" to ")} · ${basis}` : "Measuring",
    ),
  );
}
