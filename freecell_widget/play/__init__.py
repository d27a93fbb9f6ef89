"""A game as it is played: its rounds, history, clock and changes. It touches no file."""
