"""The old names of words/moves.py, until the course uses the new ones."""

from .words.moves import instruction, making

__all__ = ["instruction", "lowered", "making"]


def lowered(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]
