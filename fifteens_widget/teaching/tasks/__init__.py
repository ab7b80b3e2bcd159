"""The kinds of task, and the generators that make one from a seed and a level."""
