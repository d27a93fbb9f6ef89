"""The one way to make HTML and SVG. Any string that was not made here is written as text."""

import json
from collections.abc import Iterable
from html import escape
from typing import Literal

from ..language.catalogues import ENGLISH, translated
from .text import runs_leftwards, with_whole_cards

Content = str | Literal[False] | Iterable["Content"] | None

XMLNS = "http://www.w3.org/2000/svg"
# Otherwise a notebook takes the text between two dollar signs for a formula.
_NO_FORMULAS = "tex2jax_ignore.mathjax_ignore"
_EMPTY = {"br", "circle", "img", "link", "meta", "path", "polygon", "rect"}


class Markup(str):
    """Needs no escaping. `+` or an f-string makes it plain text again."""


def joined(content: Content) -> Markup:
    if isinstance(content, str):
        return content if isinstance(content, Markup) else Markup(escape(content))
    return Markup("".join(map(joined, content or ())))


def h(tag: str, /, *content: Content, **attributes: str | float | None) -> Markup:
    """An element. "p.note" has a class, `aria_label` is aria-label, and None is left out."""
    name, *classes = tag.split(".")
    opening = f'{name} class="{escape(" ".join(classes))}"' if classes else name
    for key, value in attributes.items():
        if value is not None:
            text = escape(value) if isinstance(value, str) else f"{value:g}"
            opening += f' {key.replace("_", "-")}="{text}"'
    return Markup(f"<{opening}/>" if name in _EMPTY else f"<{opening}>{joined(content)}</{name}>")


def text_html(tag: str, text: str, language: str = ENGLISH) -> Markup:
    """Anyone's words, in their own direction and on their own lines. No words make no element."""
    text = translated(text, language)
    words = Markup(with_whole_cards(escape(text), "<bdi>", "</bdi>").replace("\n", "<br>"))
    direction = {"dir": "rtl", "style": "text-align:right"} if runs_leftwards(text) else {}
    return words and h(tag, words, **direction)


def json_html(data: object) -> Markup:
    """For a script element, which no text in the data can then end."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return Markup(text.replace("<", "\\u003c"))


def cell_output(tag: str, *content: Content, sheet: str = "", style: str | None = None) -> Markup:
    """An untrusted notebook drops the sheet, and is still reached by the sheets of other tabs."""
    styles = sheet and h("style", Markup(sheet))
    return _encodable(h(f"{tag}.fc-output.{_NO_FORMULAS}", styles, content, style=style))


def whole_page(title: str, language: str, *content: Content, sheet: str = "") -> Markup:
    """A document that asks for no other file."""
    head = [
        Markup('<meta charset="utf-8"><link rel="icon" href="data:,">'),
        h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        h("title", translated(title, language)),
        sheet and h("style", Markup(sheet)),
    ]
    page = h("html", h("head", head), h("body.fc-page", h("main", content)), lang=language)
    return _encodable(f"<!DOCTYPE html>{page}\n")


def _encodable(markup: str) -> Markup:
    """A file's name may hold half of a surrogate pair, which UTF-8 cannot."""
    return Markup(markup.encode(errors="replace").decode())
