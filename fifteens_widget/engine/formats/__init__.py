"""Rules written down: as plain data, as a TOML file and as a link. See docs/own-games.md."""

from .as_data import to_data
from .link import from_link, to_link
from .reading import from_data
from .toml import from_toml, read_rules, to_toml, write_rules

__all__ = [
    "from_data",
    "from_link",
    "from_toml",
    "read_rules",
    "to_data",
    "to_link",
    "to_toml",
    "write_rules",
]
