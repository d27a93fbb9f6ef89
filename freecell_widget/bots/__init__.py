"""Surveys, comparisons and traces of the players that users write."""
