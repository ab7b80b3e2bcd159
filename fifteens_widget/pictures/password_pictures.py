"""The pictures of a pupil's password. Each has an outline of its own, so none needs its colour."""

from ..text import Text, phrase_for

_INK = "#1d2b28"
_RED, _ORANGE, _GOLD, _GREEN = "#ee5a44", "#f79a3e", "#ffd23f", "#5cb85c"
_BLUE, _PALE, _PINK, _BROWN = "#4a9de8", "#d6ecff", "#f79ac0", "#a9713f"


def _shape(path: str, fill: str = "none") -> str:
    return f'<path d="{path}" fill="{fill}"/>'


def _disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


_PETALS = ((24, 8.5), (32, 14.5), (29, 24), (19, 24), (16, 14.5))

# Translators: each names a drawing, to be read aloud to a child of five.
_PICTURES: dict[str, tuple[Text, str]] = {
    "sun": (
        phrase_for("picture", "sun"),
        _shape("M24 3v6M24 39v6M3 24h6M39 24h6M9 9l4.5 4.5M34.5 34.5 39 39M39 9l-4.5 4.5")
        + _shape("M9 39l4.5-4.5")
        + _disc(24, 24, 11, _GOLD),
    ),
    "fish": (
        phrase_for("picture", "fish"),
        _shape("M32 24 45 14v20z", _BLUE)
        + _shape("M3 24C11 8 28 9 36 24 28 39 11 40 3 24z", _BLUE)
        + _shape("M19 17c3 4 3 10 0 14")
        + _disc(12.5, 22, 1, _INK),
    ),
    "tree": (
        phrase_for("picture", "tree"),
        _shape("M20.5 30h7v15h-7z", _BROWN)
        + _shape("M14 32C4 32 3 18 13 16 12-1 36-1 35 16 45 18 44 32 34 32z", _GREEN),
    ),
    "house": (
        phrase_for("picture", "house"),
        _shape("M9 22h30v21H9z", "#fff4dc")
        + _shape("M3 23 24 5l21 18z", _RED)
        + _shape("M14 30h8v13h-8z", _BROWN)
        + _shape("M27 29h7v7h-7z", _PALE),
    ),
    "apple": (
        phrase_for("picture", "apple"),
        _shape("M24 16C8 7 2 25 10 37c5 8 10 8 14 6 4 2 9 2 14-6 8-12 2-30-14-21z", _RED)
        + _shape("M24 17c0-5-1-8-4-11")
        + _shape("M25 11c1-6 6-8 11-7-1 6-6 8-11 7z", _GREEN),
    ),
    "car": (
        phrase_for("picture", "car"),
        _shape("M3 34v-9l7-2 5-11h16l7 11 7 2v9z", _ORANGE)
        + _shape("M15 23l3.2-7H23v7zM26 23v-7h3l4.5 7z", _PALE)
        + _disc(13, 34, 5, "#8a9a93")
        + _disc(35, 34, 5, "#8a9a93"),
    ),
    "moon": (
        phrase_for("picture", "moon"),
        _shape("M26 4C-2 5-1 45 27 44c7 0 13-4 16-10C23 39 13 16 26 4z", "#c9c2f5"),
    ),
    "flower": (
        phrase_for("picture", "flower"),
        _shape("M24 26v19")
        + _shape("M24 42c1-6 6-8 12-7-1 6-6 8-12 7z", _GREEN)
        + "".join(_disc(x, y, 6, _PINK) for x, y in _PETALS)
        + _disc(24, 17, 4.5, _GOLD),
    ),
    "boat": (
        phrase_for("picture", "boat"),
        _shape("M23 4v29")
        + _shape("M23 4l17 24H23z", "#ffffff")
        + _shape("M23 11 10 28h13z", _RED)
        + _shape("M4 33h40l-7 10H11z", _BROWN),
    ),
    "cat": (
        phrase_for("picture", "cat"),
        _shape("M8 6l10 7c4-1 8-1 12 0l10-7 1 20c0 22-34 22-34 0z", "#c3cbc7")
        + _disc(17.5, 25, 1.2, _INK)
        + _disc(30.5, 25, 1.2, _INK)
        + _shape("M22 30h4l-2 2.5z", _INK)
        + _shape("M19 35c2 2 5 1 5-2 0 3 3 4 5 2M2 30l10 1M3 37l9-2.5M46 30l-10 1M45 37l-9-2.5"),
    ),
    "balloon": (
        phrase_for("picture", "balloon"),
        _shape("M24 35c-4 4 4 6 0 11")
        + _shape("M24 31l-3 4h6z", "#a76be0")
        + _shape("M24 31C7 26 7 3 24 3s17 23 0 28z", "#a76be0"),
    ),
    "key": (
        phrase_for("picture", "key"),
        _shape("M20 21h25v13h-5v-7h-4v5h-5v-5H20z", _GOLD)
        + _disc(13, 24, 10, _GOLD)
        + _disc(11, 24, 3, "#ffffff"),
    ),
}


def picture_name(picture: str) -> Text:
    return _PICTURES[picture][0]


def picture_svg(picture: str) -> str:
    """On its own white tile, so that it looks alike on paper and on a dark page."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 56 56" aria-hidden="true">'
        '<rect x="-4" y="-4" width="56" height="56" rx="10" fill="#ffffff"/>'
        f'<g stroke="{_INK}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">'
        f"{_PICTURES[picture][1]}</g></svg>"
    )
