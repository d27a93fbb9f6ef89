"""Puzzles: the mined table, worksheets drawn from it, and the endless trainer."""
