"""A study as text: its tags, moves and comments, read and written."""
