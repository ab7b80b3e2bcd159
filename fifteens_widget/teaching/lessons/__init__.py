"""Lessons: writing one, stepping through it, and keeping a pupil’s place in it."""
