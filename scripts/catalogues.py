"""Update the catalogues from the source, and compile them: python -m scripts.catalogues [es]"""

import io
import json
import re
import sys
from ast import literal_eval
from collections.abc import Iterator
from gettext import c2py
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from freecell_widget.language.catalogues import ENGLISH, FOLDER, LANGUAGES

ROOT = Path(__file__).parents[1]
KEYWORDS = {"say": None, "say_as": ((1, "c"), 2), "say_count": (1, 2)}
# Babel's own reader of JavaScript loses a call that stands inside another.
_STRING = r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
JS_CALL = re.compile(rf"(?<![\w.])(say|sayAs|sayCount)\(\s*{_STRING}(?:\s*,\s*{_STRING})?")
VERSION = re.compile(r'^version = "(.+)"$', re.MULTILINE)
# Beyond its last hundred, a plural rule repeats itself.
PLURAL_COUNTS = 200


def python_files() -> list[Path]:
    return sorted((ROOT / "freecell_widget").rglob("*.py"))


def js_files() -> list[Path]:
    folders = [it for it in (ROOT / "js").iterdir() if it.is_dir() and it.name != "node_modules"]
    return sorted([*(ROOT / "js").glob("*.js"), *(p for it in folders for p in it.rglob("*.js"))])


def template() -> Catalog:
    """Every message of Python and the page, each with the files that say it."""
    found = Catalog()
    for path in [*python_files(), *js_files()]:
        where = path.relative_to(ROOT).as_posix()
        for message, context in _messages_in(path):
            found.add(message, locations=[(where, None)], context=context)
    return found


def _messages_in(path: Path) -> Iterator[tuple[str | tuple[str, ...], str | None]]:
    source = path.read_text(encoding="utf-8")
    if path.suffix == ".js":
        for name, *strings in JS_CALL.findall(source):
            first, *second = map(literal_eval, filter(None, strings))
            if name == "sayAs":
                yield second[0], first
            else:
                yield (first, *second) if name == "sayCount" else first, None
    elif "say" in source:
        for _, message, _, context in extract_from_file("python", path, KEYWORDS):
            yield message, context


def read(language: str) -> Catalog:
    path = FOLDER / f"{language}.po"
    if not path.exists():
        return Catalog(locale=language, project="freecell-widget", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalog: Catalog, messages: Catalog) -> dict[str, bytes]:
    """By suffix: the catalogue for Python, and the part of it that the page needs."""
    binary = io.BytesIO()
    write_mo(binary, catalog)
    on_page = {}
    for message in messages:
        if any(file.startswith("js/") for file, _ in message.locations):
            english = message.id[0] if message.pluralizable else message.id
            key = f"{message.context}\x04{english}" if message.context else english
            on_page[key] = catalog.get(english, message.context).string
    form_for = c2py(catalog.plural_expr)
    page = {
        "language": str(catalog.locale).replace("_", "-"),
        "forms": "".join(str(form_for(count)) for count in range(PLURAL_COUNTS)),
        "messages": on_page,
    }
    return {"mo": binary.getvalue(), "json": f"{json.dumps(page, ensure_ascii=False)}\n".encode()}


def main() -> None:
    messages = template()
    (version,) = VERSION.findall((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    for language in sys.argv[1:] or sorted(LANGUAGES.keys() - {ENGLISH}):
        catalog = read(language)
        catalog.version = version
        catalog.update(messages, no_fuzzy_matching=True, update_creation_date=False)
        with (FOLDER / f"{language}.po").open("wb") as file:
            write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)
        for suffix, content in compiled(read(language), messages).items():
            (FOLDER / f"{language}.{suffix}").write_bytes(content)
        missing = [it for it in catalog if it.id and not all(_forms(it.string))]
        print(f"{language}.po: {len(catalog)} messages, of which {len(missing)} are not translated")


def _forms(text: str | tuple[str, ...] | None) -> tuple[str | None, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text,)


if __name__ == "__main__":
    main()
