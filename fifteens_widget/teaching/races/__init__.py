"""Strategies racing over the same deals, and the drawings that show them."""
