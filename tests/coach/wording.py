"""What the readers of the coach's sentences share."""

import re

CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"
NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]


def pattern_of(template, parts):
    """A template's <name> becomes a group that matches `parts[name]`."""
    return re.compile(re.sub(r"<(\w+)>", lambda part: f"({parts[part[1]]})", template))
