"""A made-up language, in which every word is a third longer and has no plain letter."""

import re
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase

from babel.messages import Catalog

from freecell_widget.language import catalogues
from scripts.catalogues import compiled, read

CODE = "eo"
_MARKED = str.maketrans(
    ascii_lowercase + ascii_uppercase,
    "àƀçđéƒĝĥîĵķĺɱñöƥʠŕšţûṽŵẋýžÀƁÇĐÉƑĜĤÎĴĶĹṀÑÖƤǪŔŠŢÛṼŴẊÝŽ",
)
# Notation, cards' names and the languages' own names are the same in every language.
_SAME_EVERYWHERE = re.compile(
    r"\b(?:(?:[1-8a-g]|h[cdhs])[1-8a-h](?:v\w)?|[TJQKA][CDHS]|English|Español)\b"
)


def marked(template):
    def word(match):
        return match[1] or match[0].translate(_MARKED) + "ø" * (len(match[0]) // 3)

    return re.sub(r"(\{\w+\})|[A-Za-z]+", word, template)


def unmarked_words(text):
    return re.findall(r"[A-Za-z]{2,}", _SAME_EVERYWHERE.sub("", text))


def write(folder):
    """The real catalogues have every message, which test_catalogues.py holds them to."""
    messages, catalog = read("es"), Catalog(locale=CODE, fuzzy=False)
    for it in messages:
        if it.id:
            string = tuple(map(marked, it.id)) if it.pluralizable else marked(it.id)
            catalog.add(it.id, string, it.locations, context=it.context)
    for suffix, content in compiled(catalog, messages).items():
        (folder / f"{CODE}.{suffix}").write_bytes(content)


def installing(folder):
    """Code for a kernel, and the code that undoes it."""
    module = "from freecell_widget.language import catalogues as c; from pathlib import Path; "
    return (
        f"{module}c.LANGUAGES[{CODE!r}] = {marked('Made up')!r}; c.FOLDER = Path({str(folder)!r})",
        f"{module}del c.LANGUAGES[{CODE!r}]; c.FOLDER = Path({str(Path(catalogues.FOLDER))!r})",
    )
