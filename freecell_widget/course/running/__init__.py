"""A learner's way through lessons and puzzles on a board."""
