"""A made-up language, accented and 40% longer, that shows what has missed the catalogue."""

import re
import string
from itertools import cycle, islice
from pathlib import Path

from babel.messages import pofile
from playwright.sync_api import Page

from fifteens_widget.text.languages import TEMPLATE
from fifteens_widget.text.phrases import PLACEHOLDER

# A private region of Greek, so that the dates which a browser writes have no Latin letters either.
TAG = "el-xa"

_ACCENTED = dict(
    zip(string.ascii_letters, "áƀçďéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ", strict=True)
)
_ENGLISH = re.compile("[A-Za-z]{2,}")

_ALL_TEXT = """() => {
  const found = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    const isUsers = parent.closest("script, style, textarea, code, [translate=no]");
    if (!isUsers && parent.checkVisibility()) found.push(data);
  }
  for (const name of ["aria-label", "title", "placeholder", "alt"]) {
    for (const each of document.querySelectorAll(`[${name}]:not([translate=no])`)) {
      if (each.checkVisibility()) found.push(each.getAttribute(name));
    }
  }
  return found;
}"""
# Text that pokes out of its button, or out of a box that hides it and cannot be scrolled.
_CLIPPED = """() => {
  const found = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const range = new Range();
    range.selectNode(walker.currentNode);
    // A range knows nothing of the squeezing of a drawing's text.
    const drawn = walker.currentNode.parentElement.closest("text[textLength]");
    const text = (drawn ?? range).getBoundingClientRect();
    if (!walker.currentNode.data.trim() || !text.width) continue;
    const slack = Math.min(text.height / 4, 6);
    let [across, down] = [true, true];
    for (let box = walker.currentNode.parentElement; box; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.clipPath === "inset(50%)") break;
      const edge = box.getBoundingClientRect();
      across &&= !/auto|scroll/.test(style.overflowX);
      down &&= !/auto|scroll/.test(style.overflowY);
      const isEdge = box.matches("button, .fu-button") || /hidden|clip/.test(style.overflow);
      const isOut = (across && (text.left < edge.left - 2 || text.right > edge.right + 2))
        || (down && (text.top < edge.top - slack || text.bottom > edge.bottom + slack));
      if (isEdge && isOut) found.push(walker.currentNode.data);
      if ((isEdge && isOut) || style.position === "fixed") break;
    }
  }
  for (const box of document.querySelectorAll("html, .fu-body, .fu-dialog-body")) {
    if (box.scrollWidth > box.clientWidth + 1) found.push(`${box.className} scrolls sideways`);
  }
  return found;
}"""


def write_locales(folder: Path) -> Path:
    """A folder for FIFTEENS_LOCALES."""
    with TEMPLATE.open("rb") as file:
        catalogue = pofile.read_po(file, locale="el")
    for message in filter(lambda message: message.id, catalogue):
        english = message.id
        message.string = (
            translation(english) if isinstance(english, str) else tuple(map(translation, english))
        )
    with (folder / f"{TAG}.po").open("wb") as file:
        pofile.write_po(file, catalogue, no_location=True)
    return folder


def english_in(*texts: str) -> list[str]:
    return [text for text in texts if _ENGLISH.search(text)]


def faults(page: Page) -> list[str]:
    """What the page says in English, and what it clips. A user's own text is `translate=no`."""
    missed = [f"not translated: {text}" for text in english_in(*page.evaluate(_ALL_TEXT))]
    return missed + [f"clipped: {text}" for text in page.evaluate(_CLIPPED)]


def translation(message: str) -> str:
    parts = PLACEHOLDER.split(message)
    parts[::2] = [re.sub("[A-Za-z]+", _longer, part) for part in parts[::2]]
    parts[1::2] = [f"{{{name}}}" for name in parts[1::2]]
    return "".join(parts)


def _longer(word: re.Match[str]) -> str:
    accented = [_ACCENTED[letter] for letter in word[0]]
    # Half as many letters again, since spaces and numbers do not grow.
    return "".join(accented) + "".join(islice(cycle(accented), (len(accented) + 1) // 2)).lower()
