// Keeps sums and names in order among words that run the other way, as text/direction.py does.

const TERM = String.raw`(?:\d+(?:[.,]\d+)?|[□?]|\b[AJQK]\b(?: \(\d+\))?)`;
const SUM = String.raw`${TERM}(?:\s?[+−×÷=<>≠]\s?${TERM})+`;
const DATE_RANGE_OR_CARD = String.raw`\d+(?:-\d+)+|[\dAJQK]+[♣♦♥♠]|\b[AJQK](?=\u060c)`;
const IN_ORDER = new RegExp(String.raw`\u2066[^\u2069]*\u2069|(${SUM}|${DATE_RANGE_OR_CARD})`, "g");
const PART_OF_A_SUM = new RegExp(`^(?:${TERM}|${SUM}|)$`);
const RUNS_RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** @param {string} text */
export function sumsInOrder(text) {
  return text.replace(IN_ORDER, (whole, sum) => (sum ? `\u2066${sum}\u2069` : whole));
}

/**
 * @param {string} value
 * @param {"ltr" | "rtl"} direction of the sentence that it goes into
 */
export function keptWhole(value, direction) {
  const isAtRisk = direction === "rtl" || RUNS_RIGHT_TO_LEFT.test(value);
  return isAtRisk && !PART_OF_A_SUM.test(value) ? `\u2068${value}\u2069` : value;
}
