"""Every catalogue has every message that the source says, with the same named places."""

import ast
import json
import re
from string import Formatter

import pytest

from freecell_widget.language.catalogues import ENGLISH, FOLDER, LANGUAGES
from scripts.catalogues import JS_CALL, compiled, js_files, python_files, read, template

OTHERS = sorted(LANGUAGES.keys() - {ENGLISH})
ADVICE = "Run python -m scripts.catalogues, translate what is new, and run it again."
TEMPLATES_FIRST = {"say": 1, "say_as": 2, "say_count": 2}


@pytest.fixture(scope="module")
def messages():
    return template()


def forms(text):
    return tuple(text) if isinstance(text, tuple | list) else (text,)


def places(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def by_key(catalog):
    return {(it.context, forms(it.id)): it for it in catalog if it.id}


@pytest.mark.parametrize("language", OTHERS)
def test_each_message_is_translated_with_its_places(messages, language):
    catalog = read(language)
    assert by_key(catalog).keys() == by_key(messages).keys(), ADVICE
    faults = []
    for (_, english), message in by_key(catalog).items():
        own = forms(message.string)
        is_whole = all(own) and not message.fuzzy
        is_whole &= len(own) == (catalog.num_plurals if message.pluralizable else 1)
        # The form for just one may leave out the number, as English may.
        spared = {"count"} if len(own) > 1 else set()
        wanted = places(english[-1])
        if not (
            is_whole and places(own[-1]) == wanted and places(own[0]) | spared == wanted | spared
        ):
            faults.append(english[0])
    assert faults == []


@pytest.mark.parametrize("language", OTHERS)
def test_the_compiled_files_are_up_to_date(messages, language):
    for suffix, content in compiled(read(language), messages).items():
        assert (FOLDER / f"{language}.{suffix}").read_bytes() == content, ADVICE


def test_the_page_gets_only_its_own_messages():
    on_page = json.loads((FOLDER / "es.json").read_bytes())["messages"]
    assert "Undo" in on_page and "Every free cell is full." not in on_page


def test_every_template_is_a_literal_that_can_be_extracted(messages):
    known = {form for _, english in by_key(messages) for form in english}
    for path in python_files():
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in TEMPLATES_FIRST:
                last = call.args[TEMPLATES_FIRST[call.func.id] - 1]
                assert getattr(last, "value", None) in known, f"{path}:{call.lineno}"
    for path in js_files():
        source = re.sub(r"\bsay\(text\b|function sayCount\(", "", path.read_text(encoding="utf-8"))
        calls = re.findall(r"(?<![\w.])say(?:As|Count)?\(", source)
        assert len(calls) == len(JS_CALL.findall(source)), path
