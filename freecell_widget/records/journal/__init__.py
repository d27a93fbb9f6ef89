"""A learner's journal: its lines, its file, and what they add up to."""
