"""Write js/contract.d.ts, the page's types, from the signatures in freecell_widget/widget."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from freecell_widget.widget import commands, fronts  # noqa: F401
from freecell_widget.widget.contract import COMMANDS, FRONTS, News
from freecell_widget.widget.link.channel import Answer, Sent
from freecell_widget.widget.settings import DEFAULTS, Options

FILE = Path(__file__).parent.parent / "js" / "contract.d.ts"
PLAIN = {NoneType: "undefined", int: "number", float: "number", bool: "boolean", object: "unknown"}
ENVELOPE = {"type", "view", "id", "seen", "at", "reply"}


class Writer:
    def __init__(self):
        self.named = {}  # the Python type and the TypeScript of each name

    def type(self, kind):
        origin, parts = get_origin(kind), get_args(kind)
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.type, parts)))
        if origin is Literal:
            return " | ".join(f'"{it}"' for it in parts)
        if origin in (list, Sequence) or parts[1:] == (...,):
            return f"Array<{self.type(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.type, parts))}]"
        if origin in (dict, Mapping):
            return f"Record<string, {self.type(parts[1])}>"
        if isinstance(kind, type) and issubclass(kind, str):
            return "string"
        return PLAIN.get(kind) or self.name(kind)

    def name(self, kind):
        if kind is Options:
            fields = {name: type(value) for name, value in DEFAULTS.items()}
        elif is_typeddict(kind) or is_dataclass(kind) or hasattr(kind, "_fields"):
            fields = get_type_hints(kind)
        else:
            raise TypeError(f"{kind} cannot be sent to the page.")
        members = self.members(fields, getattr(kind, "__optional_keys__", ()))
        if self.named.setdefault(kind.__name__, (kind, members))[0] is not kind:
            raise TypeError(f"Two types are named {kind.__name__}.")
        return kind.__name__

    def members(self, fields, optional=()):
        """What may be None is optional, since None travels as a missing key."""
        return [
            f"{name}{'?' * (name in optional or NoneType in get_args(kind))}: "
            + self.type(kind).removesuffix(" | undefined")
            for name, kind in fields.items()
        ]

    def command(self, handler):
        fields = {it.name: it.annotation for it in handler.parameters if it.kind is it.KEYWORD_ONLY}
        if taken := ENVELOPE & fields.keys():
            raise TypeError(f"{handler.name} has the field {taken}, which every message has.")
        reply, news = get_type_hints(handler.run)["return"], "never"
        if get_origin(reply) is Generator:
            yielded, _, reply = get_args(reply)
            for each in get_args(yielded):
                if get_origin(each) is News:
                    news = self.type(*get_args(each))
        sent = f"{{ {'; '.join(self.members(fields))} }}" if fields else "Record<string, never>"
        reply = "object" if reply in (None, NoneType) else self.type(reply)
        return f"{handler.name}: {{ fields: {sent}; reply: {reply}; news: {news} }}"


def contract():
    writer = Writer()
    writer.type(Sent | Answer)
    shown = {it.name: get_type_hints(it.run)["return"] for it in FRONTS.values()}
    types = {
        "Commands": [writer.command(COMMANDS[name]) for name in sorted(COMMANDS)],
        "Fronts": sorted(writer.members(shown)),
        **{name: members for name, (_, members) in sorted(writer.named.items())},
    }
    lines = ["// Written by `python -m scripts.contract`. Change the Python, and run that again."]
    for name, members in types.items():
        lines += [f"export type {name} = {{", *(f"  {it};" for it in members), "};"]
    return "\n".join([*lines, ""])


if __name__ == "__main__":
    FILE.write_text(contract(), encoding="utf-8")
