"""JSON from a file that someone may have edited, with its faults shown where they stand."""

import json
from typing import Any

from .errors import NotationError
from .words import quoted

# Of a long line, so many characters are shown on each side of the fault.
_REACH = 60

_CHECKS = (
    'Check there, and just before, that quotes are straight (") and not curly, that a comma '
    "stands between items and not after the last, that brackets are closed, and that there is no "
    "comment. Edit it in a plain text editor, and save it as UTF-8."
)


def read_json(data: bytes) -> Any:
    try:
        return json.loads(data, object_pairs_hook=_each_field_once)
    except NotationError:
        raise
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, "replace")
        after = error.object[error.start :].decode(error.encoding, "replace")
        raise NotationError(
            f"It has a character that is not UTF-8, at {_shown(before, after)}\n"
            "Save it again, and choose UTF-8 as its encoding."
        ) from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise NotationError("It is not valid JSON, because it is empty.") from None
        place = _shown(error.doc[: error.pos], error.doc[error.pos :])
        raise NotationError(f"It is not valid JSON, at {place}\n{_CHECKS}") from None
    except (ValueError, RecursionError):
        raise NotationError(
            "It is not valid JSON: a number is too long, or brackets are nested too deep."
        ) from None


def _each_field_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """The parser would keep the last value, and drop the others in silence."""
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise NotationError(
                f"The field {quoted(name)} is there twice within one pair of braces, as "
                f"{quoted(fields[name])} and as {quoted(value)}. Remove one, or if two steps or "
                "other items have run together, put },{ between them."
            )
        fields[name] = value
    return fields


def _shown(before: str, after: str) -> str:
    """The line with the fault marked, under the line before it, where a comma may be the cause."""
    *earlier, start = before.split("\n")
    left, right = start.lstrip()[-_REACH:], after.partition("\n")[0][:_REACH].rstrip()
    above = next((line.strip() for line in reversed(earlier) if line.strip()), "")
    lines = [above[-2 * _REACH :]] if above and not left else []
    lines += [left + right, " " * len(left) + "^"]
    printable = ("".join(it if it.isprintable() else " " for it in line) for line in lines)
    return f"line {len(earlier) + 1}:" + "".join(f"\n    {line}" for line in printable)
