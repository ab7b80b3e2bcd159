/**
 * Stop JupyterLab taking the keys pressed inside `root` for its own shortcuts. Its selectors match
 * the focused element before any ancestor is looked at, so that element has to carry the attribute.
 * @param {HTMLElement} root
 */
export function keepKeys(root) {
  const mark = (/** @type {EventTarget | null} */ node) => {
    if (node instanceof Element) node.setAttribute("data-lm-suppress-shortcuts", "true");
  };
  mark(root);
  root.addEventListener("focusin", (event) => mark(event.target));
}

/**
 * The Latin letter of a shortcut. On a layout with another alphabet, that is the key's position.
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^\P{ASCII}$/u.test(key) && code.startsWith("Key") ? code.slice(3).toLowerCase() : null;
}

/**
 * The value of a digit in any script, such as ٣ or ３.
 * @param {string} key
 */
export function digitOf(key) {
  if (!/^\p{Nd}$/u.test(key)) return null;
  // Unicode keeps each script's digits in a run from 0 to 9, and some runs adjoin.
  const point = key.codePointAt(0) ?? 0;
  let start = point;
  while (/\p{Nd}/u.test(String.fromCodePoint(start - 1))) start--;
  return (point - start) % 10;
}
