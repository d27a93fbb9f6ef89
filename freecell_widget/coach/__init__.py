"""Hints with reasons, and the review of a game."""
