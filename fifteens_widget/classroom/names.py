"""Names and class codes, as children type them."""

import secrets
import unicodedata

from fifteens_widget.hosting import HostingError

LONGEST_NAME = 24
CODE_LENGTH = 6
_JOINERS = "\u200c\u200d"  # Invisible, but part of how Persian names and some emoji are spelt.


def tidy_name(typed: str) -> str:
    """The name with its spacing tidied, and nothing in it that could disturb other text."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    name = "".join(
        character
        for character in spaced
        if character in _JOINERS or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
    ).strip()
    if not name.strip(_JOINERS + " "):
        raise HostingError("Please type a name.")
    if len(name) > LONGEST_NAME:
        raise HostingError(f"That name is too long. Use {LONGEST_NAME} letters or fewer.")
    return name


def new_code() -> str:
    return "".join(secrets.choice("0123456789") for _ in range(CODE_LENGTH))


def digits_of(typed: str) -> str:
    """A typed code without its spaces or dashes, from a keyboard in any script."""
    return "".join(str(int(character)) for character in typed if character.isdecimal())
