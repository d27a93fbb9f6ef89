"""Whatever a user writes stays text, in every page and in all that a notebook draws."""

import re
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import freecell_widget
from freecell_widget import (
    FreeCell,
    Game,
    Goal,
    Hint,
    Lesson,
    Position,
    Step,
    Study,
    class_report,
    compare,
)
from freecell_widget.coach.stages import Part
from freecell_widget.pictures.markup import Markup, h, text_html
from freecell_widget.progress.charts import Chart
from freecell_widget.progress.page import Example, Page, page_html
from freecell_widget.widget.still.scene import Scene
from tests.course.test_class_report import START, WRONG, sit

PIECES = [*"<>&'\"=/ $é李", "&amp;", "<!--", "-->", "]]>", "<b>", "<img src=x>", " onclick="]
PIECES += [f"</{tag}>" for tag in ("script", "style", "title", "p", "svg", "pre")]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=5).map(lambda parts: f"x{''.join(parts)}x")
PLAIN = "plain"


class Parsed(HTMLParser):
    """Its shape is its elements and the names of their attributes."""

    def __init__(self, html):
        super().__init__()
        self.shape, self.words = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        if tag != "tspan":  # a longer caption has more lines
            self.shape.append((tag, [name for name, _ in attributes]))
        self.words += "".join(value for name, value in attributes if name == "aria-label")

    def handle_data(self, data):
        self.words += data


def study(text):
    title = text.replace('"', '\\"')
    hint = text.replace("]", "\\]")
    moves = f"{{{text} [%ask] [%hint {hint}]}} 6a ({{{text}}} 5a)"
    return Study.join([Study.parse(f'[Title "{title}"] [Deal "1"] {moves}')] * 2, title=text)


def lesson(text):
    step = Step(START, text, Goal.free("JS"), max_moves=2, explanation=text, arrows=["13"])
    return Lesson("dig", text, [step])


def still(text):
    board = FreeCell.lesson(lesson(text))
    html = board._repr_mimebundle_()[0]["text/html"]
    board.close()
    return html


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    """For each thing that is drawn, a function from a text to its markup with that text in it."""
    folder = tmp_path_factory.mktemp("pages")
    sit(folder / "ada.jsonl", [WRONG], lesson=lesson(PLAIN))
    report = class_report(folder, lesson(PLAIN))
    game = Game(START)
    analysis = game.analyze()
    game.play(WRONG)
    review = game.review()

    def saved(save, **options):
        save(path := folder / "saved", **options)
        html = path.read_text(encoding="utf-8")
        path.unlink()
        return html

    def worded(rows, text, field="text"):
        return tuple(replace(row, **{field: text}) for row in rows)

    def report_with(text):
        work = worded(report.work, text, "learner")
        facts = tuple(it._replace(text=text) for it in report._facts)
        own = {"_title": text, "_doubts": (text,), "_facts": facts}
        return replace(report, work=work, unread=((text, text),), **own)

    def progress(text):
        charts = [(text, [Chart(text, text, h("svg"))])]
        return Page(
            text, [text], [Example("id", text, text, START.picture().svg, "", "1a")], charts, text
        )

    return {
        "Study": lambda it: study(it)._repr_html_(),
        "study's page": lambda it: saved(study(it).save_page, language="es"),
        "Lesson": lambda it: lesson(it)._repr_html_(),
        "worksheet": lambda it: saved(lesson(it).save_page, answers=True),
        "ClassReport": lambda it: report_with(it)._repr_html_(),
        "Picture": lambda it: saved(START.picture(caption=it).save),
        "Hint": lambda it: Hint(None, it, "unknown", it)._repr_html_(),
        "Option": lambda it: worded(analysis.options, it)[0]._repr_html_(),
        "Analysis": lambda it: replace(
            analysis,
            options=worded(analysis.options, it),
            _parts=(Part(it, worded(analysis.plan, it)),),
        )._repr_html_(),
        "Review": lambda it: replace(review, notes=worded(review.notes, it))._repr_html_(),
        "Insights": lambda it: page_html(progress(it)),
        "Comparison": lambda it: compare(
            {it: lambda _: None, "b": lambda _: None}, [1]
        )._repr_html_(),
        "still": still,
        "unkept studies": lambda it: h("div", Scene(it, it, studies=(it,)).as_html()),
    }


@settings(max_examples=15)
@given(text=TEXTS)
@example(text="x</title></script></style><img src=x onerror=alert(1)>\"'&amp;<!--x")
def test_a_text_adds_no_markup_and_is_shown_as_written(pages, text):
    for name, draw in pages.items():
        drawn, plain = Parsed(draw(text)), Parsed(draw(PLAIN))
        assert drawn.shape == plain.shape, name
        assert text in drawn.words, name


def test_everything_that_a_notebook_draws_is_tried(pages):
    public = map(vars(freecell_widget).get, freecell_widget.__all__)
    drawn = {it.__name__ for it in public if hasattr(it, "_repr_html_")}
    assert drawn - pages.keys() == {Position.__name__}  # which holds no words


def test_no_other_module_writes_an_element():
    package = Path(freecell_widget.__file__).parent
    sources = {path: path.read_text(encoding="utf-8") for path in package.rglob("*.py")}
    own = [
        it.name
        for it, text in sources.items()
        if re.search(r"^(?!.*marked_kind).*</\w+>", text, re.M)
    ]
    assert own == ["markup.py"]


@given(st.text(st.characters(categories=["L", "N", "P", "S"])))
def test_an_element_holds_any_text_as_content_and_as_an_attribute(text):
    element = ElementTree.fromstring(h("g", [None, text], False, data_x=text, absent=None))
    assert (element.text or "", element.attrib) == (text, {"data-x": text})


def test_markup_that_is_added_to_is_text_again():
    assert h("p", h("br"), h("br") + "<", Markup("<hr>")) == "<p><br/>&lt;br/&gt;&lt;<hr></p>"


def test_words_keep_their_direction_their_lines_and_whole_cards():
    assert text_html("p", "9♥ <\nnext") == "<p>9♥ &lt;<br>next</p>"
    assert text_html("p", "9♥ על") == '<p dir="rtl" style="text-align:right"><bdi>9♥</bdi> על</p>'
    assert text_html("p", "") == ""
