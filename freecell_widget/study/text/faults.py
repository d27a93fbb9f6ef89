"""A fault in a study's text, and where in the text it lies."""

from ...base.errors import FreeCellError, NotationError, plain_cause
from ...language.sentences import say

Span = tuple[int, int]  # as in text[start:end]


def fault_at(text: str, span: Span, cause: str, place: str = "") -> NotationError:
    line = text.count("\n", 0, span[0]) + 1
    if place:
        message = say("Line {number}, {place}: {cause}", number=line, place=place, cause=cause)
    else:
        message = say("Line {number}: {cause}", number=line, cause=cause)
    return located(NotationError(message), span)


def fault_span(error: BaseException) -> Span | None:
    """The part of the text that `Study.parse` refused. It counts characters as Python does."""
    span: Span | None = vars(error).get("_span")
    return span


def located_in(typed: str, error: NotationError) -> NotationError:
    """An error from the text with plain line ends, placed in the text as it was typed."""

    def as_typed(offset: int) -> int:
        at = typed.find("\r\n")
        while 0 <= at < offset:
            at, offset = typed.find("\r\n", at + 2), offset + 1
        return offset

    span = fault_span(error)
    return located(error, (as_typed(span[0]), as_typed(span[1]))) if span else error


def cause_of(error: ValueError) -> str:
    """Without any advice to choose other rules, since a study has its own."""
    return plain_cause(error) if isinstance(error, FreeCellError) else str(error)


def located(error: NotationError, span: Span) -> NotationError:
    vars(error)["_span"] = span
    return error
