/**
 * Give `parent` these children, keeping each element that is still wanted. Focus then stays where
 * it is, and a counter with the same `data-key` glides to its new place. Listeners are not copied.
 * @param {Element} parent
 * @param {(Node | false | null)[]} children
 */
export function morph(parent, children) {
  const spare = [...parent.childNodes];
  const next = children
    .filter((child) => child instanceof Node)
    .map((wanted) => {
      const at = spare.findIndex((old) => isSameThing(old, wanted));
      return at < 0 ? wanted : update(spare.splice(at, 1)[0], wanted);
    });
  for (const old of spare) old.remove();
  next.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/**
 * Parse a picture that Python drew.
 * @param {string} markup
 */
export function picture(markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return document.importNode(/** @type {Element} */ (template.content.firstElementChild), true);
}

/**
 * @param {Node} old
 * @param {Node} wanted
 */
function isSameThing(old, wanted) {
  const key = (/** @type {Node} */ node) =>
    node instanceof Element ? (node.getAttribute("data-key") ?? node.id) : "";
  return old.nodeName === wanted.nodeName && key(old) === key(wanted);
}

/**
 * @param {ChildNode} old
 * @param {Node} wanted
 */
function update(old, wanted) {
  if (old.isEqualNode(wanted)) return old;
  if (old instanceof Element && wanted instanceof Element) {
    for (const name of old.getAttributeNames()) {
      const isJupyterLabs = name.startsWith("data-lm-");
      if (!wanted.hasAttribute(name) && !isJupyterLabs) old.removeAttribute(name);
    }
    for (const { name, value } of wanted.attributes) {
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
    morph(old, [...wanted.childNodes]);
  } else {
    old.nodeValue = wanted.nodeValue;
  }
  return old;
}
