"""The public Game, which joins play to its records."""
