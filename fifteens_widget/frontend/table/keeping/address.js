import { today } from "./days.js";

const OUR_PARAMETERS = ["game", "rules", "deal", "daily", "moves"];

/** The game that this tab was showing before it was reloaded. */
export function gameOfThisTab() {
  return history.state?.fifteensGame;
}

/**
 * Make the address bar name the game on the table, without adding a step for the Back button.
 * @param {string} query
 * @param {string} id
 */
export function showAddress(query, id) {
  const url = new URL(location.href);
  const others = [...url.searchParams].filter(
    ([name]) => !OUR_PARAMETERS.includes(name.trim().toLowerCase()),
  );
  const parameters = new URLSearchParams([...new URLSearchParams(query), ...others]);
  // A bookmark of today's challenge should open tomorrow's tomorrow.
  if (parameters.get("daily") === today()) parameters.set("daily", "today");
  url.search = String(parameters);
  try {
    history.replaceState({ ...history.state, fifteensGame: id }, "", url);
  } catch {
    // Safari refuses after a hundred changes in quick succession, and so does a sandboxed frame.
  }
}

/**
 * This page's address for someone else, without its token or anything else of this visit's.
 * @param {string} query
 */
export function linkTo(query) {
  return `${location.origin}${location.pathname}?${query}`;
}
