"""Picture passwords: three different pictures, in order."""

import secrets
from itertools import permutations

PICTURES = (
    *("sun", "fish", "tree", "house"),
    *("apple", "car", "moon", "flower"),
    *("boat", "cat", "balloon", "key"),
)
LENGTH = 3
PASSWORDS = tuple(permutations(PICTURES, LENGTH))
"""The records hold a place in this, so its order never changes."""
GUESSES = 5
"""Wrong ones in a row, after which her pictures are locked for the day."""


def new_password(unlike: int | None = None) -> int:
    return secrets.choice([place for place in range(len(PASSWORDS)) if place != unlike])


def new_card() -> str:
    return secrets.token_hex(12)
