"""Graded deals and puzzles of Fifteens."""
