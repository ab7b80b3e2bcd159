"""What a host knows of the person who is reading, beyond the address."""

from dataclasses import dataclass

from ..engine import FifteensError
from ..engine.errors import quoted
from ..text import Language, language, languages, listed, nearest_tag

LANGUAGE_COOKIE = "fifteens-lang"
"""Holds a person's own choice. In a class, a dash and the pupil's key follow."""


def known_language(tag: str | None) -> Language:
    """For an argument, where a language that we lack is an error. None is English."""
    if tag and not (isinstance(tag, str) and nearest_tag(tag)):
        known = listed(languages(), "or")
        raise FifteensError(f"There is no language {quoted(tag)}. Choose {known}.")
    return language(tag)


@dataclass
class Reader:
    """Every copy of a visit shares one, so a change reaches all the parts of a screen."""

    own: str | None = None
    """The language that this person has chosen."""
    group: str | None = None
    """The language of the class or the assignment."""
    browser: str = ""
    """As in an Accept-Language header."""
    read_aloud: bool = False
    """The teacher's setting, which holds until the pupil chooses."""
    in_use: str | None = None
    """Set by the view, which applies the same rule to what only the browser knows."""

    def language(self, asked: str | None) -> Language:
        """The address's, then their own, then the group's, then the browser's."""
        accepted = (part.partition(";")[0] for part in self.browser.split(","))
        return language(self.in_use, asked, self.own, self.group, *accepted)
