"""Why a move is refused: the facts, and their words."""
