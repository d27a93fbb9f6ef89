"""The rules in a study's tags: in [Rules "cells=2"], or in a tag that was meant as that."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from difflib import get_close_matches
from typing import Any

from ...base.errors import NotationError
from ...base.words import quoted
from ...engine.rules import Rules
from ...engine.text.plain import plain
from ...language.sentences import all_of, say

_STANDARD = asdict(Rules())
_SWITCHES = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}
_OTHER_NAMES = ("rules", "ruleset", "options", "settings", "variant", "reglas")
_RULE_OF_TAG = {
    **{f"{name.replace('_', '')}{ending}": name for name in _STANDARD for ending in ("", "s")},
    **dict.fromkeys(("cell", "freecells"), "cells"),
}
_SETTING = re.compile(
    r"\b(?:cell|autoplay|supermove|take.?back)s? *[=:]|^\d (?:free ?)?cells?$|^[a-z_]{3,} *= *\w+$"
)


def write_rules(rules: Rules, others: Iterable[tuple[str, str]]) -> str:
    """A standard rule is left out, unless one of the other tags would then be taken for it."""
    named: set[str] = set()
    for name, value in others:
        with suppress(ValueError):
            named.update(rules_meant_by(name, value))
    return " ".join(
        f"{name}={str(value).lower()}"
        for name, value in asdict(rules).items()
        if value != _STANDARD[name] or name in named
    )


def read_rules(value: str) -> dict[str, Any]:
    """Checked keywords for Rules."""
    options: dict[str, Any] = {}
    for word in "=".join(part.strip() for part in plain(value).lower().split("=")).split():
        name, _, setting = word.partition("=")
        if name not in _STANDARD or not setting:
            raise NotationError(
                say(
                    "{word} is not a rule. Write rules as in cells=3 autoplay=off. "
                    "Their names are {names}.",
                    word=quoted(word),
                    names=all_of(_STANDARD),
                )
            )
        if name in options:
            raise NotationError(say("The rule {name} is there twice.", name=name))
        if isinstance(_STANDARD[name], bool):
            options[name] = _SWITCHES.get(setting, setting)
        else:
            options[name] = int(setting) if re.fullmatch("[0-9]{1,9}", setting) else setting
    Rules(**options)
    return options


def rules_meant_by(name: str, value: str) -> dict[str, Any]:
    """Those of a tag such as [Rule "cells=2"] or [Cells "2"]. [Rule "Aces first"] has none."""
    name, value = name.lower().replace("_", ""), plain(value).lower().strip()
    if len(value.split()) == 1 and (near := get_close_matches(name, _RULE_OF_TAG, cutoff=0.85)):
        return read_rules(f"{_RULE_OF_TAG[near[0]]}={value}")
    if _SETTING.search(value) and get_close_matches(name, _OTHER_NAMES, cutoff=0.7):
        return read_rules(value)
    return {}
