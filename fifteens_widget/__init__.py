"""Fifteens solitaire and its relatives."""
