"""The tree of lines that every record of a game is, with its comments, and its text."""
