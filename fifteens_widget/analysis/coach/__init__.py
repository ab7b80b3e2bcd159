"""Advice from a player that never looks at a hidden card, and the review of a finished game."""
