/** Labelled inputs, each bound to one property of an object. Every edit bubbles a `change`. */

/** @import { Child } from "../ui/dom.js" */

import { element, setAttribute } from "../ui/dom.js";

/** @typedef {Record<string, any>} Values */

const RANK_LABELS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const RANK_WORDS = /** @type {Record<string, string>} */ ({
  A: "ace",
  J: "jack",
  Q: "queen",
  K: "king",
});

/** @param {Element} source */
export function announceEdit(source) {
  source.dispatchEvent(new Event("change", { bubbles: true }));
}

/**
 * @param {string} label
 * @param {() => void} action
 * @param {Record<string, unknown>} [attributes]
 */
export function pushButton(label, action, attributes = {}) {
  return element(
    "button",
    { type: "button", class: "fm-button", onclick: action, ...attributes },
    label,
  );
}

/**
 * @param {string} label
 * @param {HTMLElement} input
 * @param {Child} [shown] the input with whatever goes round it
 */
export function labelled(label, input, shown = input) {
  input.id = `fm-${Math.random().toString(36).slice(2)}`;
  return element("div", { class: "fm-field" }, element("label", { for: input.id }, label), shown);
}

/**
 * @param {string} label
 * @param {Values} values
 * @param {string} key
 * @param {number} longest
 */
export function textField(label, values, key, longest) {
  const input = element("input", {
    type: "text",
    maxlength: longest,
    value: values[key],
    name: key,
  });
  input.addEventListener("input", () => {
    values[key] = input.value;
  });
  return labelled(label, input);
}

/**
 * A number with big buttons either side, for a finger.
 * @param {string} label
 * @param {Values} values
 * @param {string} key
 * @param {number} least
 * @param {number} most
 */
export function numberField(label, values, key, least, most) {
  const input = element("input", {
    type: "number",
    inputmode: "numeric",
    min: least,
    max: most,
    value: values[key],
  });
  input.addEventListener("input", () => {
    values[key] = input.value;
  });
  /** @param {number} by */
  const stepper = (by) => {
    const step = () => {
      values[key] = Math.min(most, Math.max(least, Math.round(Number(input.value)) + by));
      input.value = String(values[key]);
      announceEdit(input);
    };
    const name = `${by < 0 ? "Decrease" : "Increase"} ${label.toLowerCase()}`;
    return pushButton(by < 0 ? "−" : "+", step, { class: null, "aria-label": name, tabindex: -1 });
  };
  return labelled(
    label,
    input,
    element("div", { class: "fm-stepper" }, stepper(-1), input, stepper(1)),
  );
}

/**
 * @param {string} label
 * @param {Values} values
 * @param {string} key
 * @param {[string | number, string][]} choices each value, with its words
 */
export function choiceField(label, values, key, choices) {
  const options = choices.map(([value, words]) =>
    element("option", { selected: value === values[key] }, words),
  );
  const select = element("select", {}, ...options);
  select.addEventListener("change", () => {
    values[key] = choices[select.selectedIndex][0];
  });
  return labelled(label, select);
}

/**
 * @param {string} label
 * @param {Values} values
 * @param {string} key
 */
export function tickField(label, values, key) {
  const input = element("input", { type: "checkbox", checked: values[key] });
  input.addEventListener("change", () => {
    values[key] = input.checked;
  });
  return element("label", { class: "fm-tick" }, input, label);
}

/**
 * A row of little cards, each face up or not.
 * @param {string} label
 * @param {Values} values
 * @param {string} key
 */
export function ranksField(label, values, key) {
  const cards = RANK_LABELS.map((text, index) => {
    const rank = index + 1;
    const flip = () => {
      const others = values[key].filter((/** @type {number} */ each) => each !== rank);
      values[key] = others.length < values[key].length ? others : [...others, rank];
      setAttribute(card, "aria-pressed", String(values[key].includes(rank)));
      announceEdit(card);
    };
    const card = pushButton(text, flip, {
      class: "fm-rank",
      "data-rank": rank,
      "aria-label": RANK_WORDS[text] && `${text}, ${RANK_WORDS[text]}`,
      "aria-pressed": String(values[key].includes(rank)),
    });
    return card;
  });
  return element(
    "fieldset",
    { class: "fm-field fm-ranks" },
    element("legend", {}, label),
    element("div", {}, ...cards),
  );
}

/**
 * @param {string} heading
 * @param {Child[]} children
 */
export function section(heading, ...children) {
  return element("section", { class: "fm-card" }, element("h2", {}, heading), ...children);
}

/** @param {Child[]} fields */
export function row(...fields) {
  return element("div", { class: "fm-row" }, ...fields);
}

/**
 * @param {string} summary
 * @param {Child[]} children
 */
export function moreOptions(summary, ...children) {
  return element("details", {}, element("summary", {}, summary), element("div", {}, ...children));
}
