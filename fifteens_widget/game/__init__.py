"""A game in progress: its history, saving, hints and display in a notebook."""

from .game import Game

__all__ = ["Game"]
