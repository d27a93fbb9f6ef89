"""Verdicts on a learner's moves, and advice towards a step's goal."""
