"""The board: FreeCell, what its views show, and the commands that they send."""
