"""Names and class codes, as children type them."""

import re
import secrets
import unicodedata

from fifteens_widget.hosting import HostingError
from fifteens_widget.text import phrase, plural

LONGEST_NAME = 24
CODE_LENGTH = 6
_JOINERS = "\u200c\u200d"  # Invisible, but part of how Persian names and some emoji are spelt.
_LOOKALIKES = str.maketrans("oil", "011")


def tidy_name(typed: str) -> str:
    """The name with its spacing tidied, and nothing in it that could disturb other text."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    name = "".join(
        character
        for character in spaced
        if character in _JOINERS or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
    ).strip()
    if not name.strip(_JOINERS + " "):
        raise HostingError(phrase("Please type a name."))
    if len(name) > LONGEST_NAME:
        raise HostingError(
            plural(
                "That name is too long. Use {count} letter.",
                "That name is too long. Use {count} letters or fewer.",
                LONGEST_NAME,
            )
        )
    return name


def new_code() -> str:
    return "".join(secrets.choice("0123456789") for _ in range(CODE_LENGTH))


def digits_of(typed: str) -> str:
    """A typed code without its spaces or dashes, from a keyboard in any script."""
    plain = unicodedata.normalize("NFKC", typed).lower().translate(_LOOKALIKES)
    values = (unicodedata.numeric(character, -1) for character in plain)
    return "".join(f"{value:.0f}" for value in values if value in range(10))


def folded(name: str) -> str:
    """The same for names that differ only in capitals, accents, spaces or punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(filter(str.isalnum, letters)) or name


def in_order(name: str) -> str:
    """A key for sorting, by which "Pupil 2" comes before "Pupil 10"."""
    return re.sub(r"\d+", lambda number: number[0].zfill(4), folded(name))
