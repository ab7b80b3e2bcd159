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
