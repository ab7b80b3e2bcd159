import { element } from "../../frontend/ui/dom.js";

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en-GB")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} text */
export function nothingYet(text) {
  return element("p", { class: "empty" }, text);
}

/** @param {import("./state.js").Slip} slip */
export function example(slip) {
  return element(
    "span",
    { class: "example", title: `${slip.question} Answered: ${slip.answer}` },
    element("span", {}, slip.question),
    element("b", {}, ` ✗ ${slip.answer}`),
  );
}
