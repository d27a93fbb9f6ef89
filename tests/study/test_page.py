"""What a study's page holds. tests/browser/test_study_page.py reads one in a browser."""

import json
import random
import re
from functools import cache
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from freecell_widget import Lesson, Position, Rules, Study, solve
from freecell_widget.engine.display.packing import describe_piles
from freecell_widget.study.pages.questions import questions_in
from freecell_widget.study.study import tree_of
from freecell_widget.study.tree import reading_order

ASKED = """[Deal "1"] 6a 6b 4b 4c {What now? [%ask]}
24! (4d? {No card can move.}) ({Or dig. [%arrow 2H d]} 3d!?) (7d!) 7d"""
MARKUP = "</script><script>alert(1)</script><!-- <img src=x onerror=alert(2)> &amp; $x$"


class Parts(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.texts.append(data)


def chapters_in(study):
    found = re.search(r'<script type="[^"]*\+json">(.*?)</script>', study._repr_html_())
    return json.loads(found[1])["chapters"]


def data_of(study):
    return chapters_in(study)[0]


def asked_in(study):
    """For each question that the page puts, the moves played so far and its answers."""
    rows = data_of(study)["rows"]
    asked = [row for row in rows if "question" in row]
    return [
        (it.get("number", 0), [rows[i]["words"] for i in it["question"]["answers"]]) for it in asked
    ]


def page_of(study, tmp_path):
    study.save_page(path := tmp_path / "page.html")
    return path.read_bytes()


def wandering(moves, seed, comment=lambda number: ""):
    """Random moves that keep a cell empty, so that the line can always go on."""
    chance, position, words = random.Random(seed), Position.from_deal(617), []
    for number in range(moves):
        roomy = [move for move in position.legal_moves() if None in position.after(move).cells]
        position = position.after(move := chance.choice(roomy))
        words.append(f"{move} {comment(number)}")
    return Study.parse('[Deal "617"] ' + " ".join(words))


def carried(piles, transfers):
    for word in transfers.split():
        _, source, target, count = word.split(":")
        cut = -2 * int(count)
        piles = piles | {source: piles[source][:cut], target: piles[target] + piles[source][cut:]}
    return piles


def test_200_moves_with_a_comment_on_every_fourth_take_under_150_kb(tmp_path):
    said = "{This uncovers a card that the next moves need, and it keeps a cell free. [%mark AS]}"
    study = wandering(200, 1, lambda number: "" if number % 4 else said)
    page = page_of(study, tmp_path)
    assert page.count(b'class="fc-diagram"') == 51
    assert len(page) < 150_000


@pytest.mark.parametrize("study", [Study.parse(ASKED), *(wandering(30, seed) for seed in range(3))])
def test_the_transfers_lead_to_the_engines_positions(study):
    data = data_of(study)
    piles = [data["piles"]]
    for row in data["rows"][1:]:
        piles.append(carried(piles[row["parent"]], row["transfers"]))
    for line in study.lines:
        position = study.start
        for move in line.split():
            assert describe_piles(position := position.after(move)) in piles


def test_a_question_brings_every_legal_move_and_knows_the_studys_own():
    rows = data_of(Study.parse(ASKED))["rows"]
    question, position = rows[4]["question"], Position.from_deal(1)
    for move in ["6a", "6b", "4b", "4c"]:
        position = position.after(move)
    assert [rows[it]["words"] for it in question["answers"]] == ["9♣ to column 4", "8♣ to cell d"]
    for move, (card, to, words, transfers, row) in zip(
        position.legal_moves(), question["tries"], strict=True
    ):
        assert (card, to) == (str(move.cards[0]), move.target)
        assert carried(describe_piles(position), transfers) == describe_piles(position.after(move))
        assert bool(row) == (str(move) in ("24", "4d", "3d", "7d"))
        assert not row or rows[row]["words"] == words


def test_any_empty_cell_stands_for_the_one_that_the_study_uses():
    question = data_of(Study.parse('[Deal "1"] {[%ask]} 6c'))["rows"][0]["question"]
    assert [to for _, to, _, _, row in question["tries"] if row == 1] == list("abcd")


def test_titles_and_comments_stay_text(tmp_path):
    def study(text):
        return Study.parse(f'[Title "{text}"] [Deal "1"] {{{text}}} 6a ({{{text}}} 5a)')

    for html_of in (Study._repr_html_, lambda it: page_of(it, tmp_path).decode()):
        parts = Parts(html_of(study(MARKUP)))
        assert parts.tags == Parts(html_of(study("plain"))).tags
        assert parts.texts.count(MARKUP) >= 3
    rows = data_of(study(MARKUP))["rows"]
    assert rows[0]["comment"] == rows[2]["intro"] == MARKUP


def test_the_paper_form_reads_in_order_with_a_diagram_at_each_comment(tmp_path):
    paper = page_of(Study.parse(ASKED), tmp_path).decode().partition('class="fc-paper">')[2]
    paper = re.sub('<div class="fc-diagram".*?</div><div>.*?</div>', "[cards]", paper)
    assert Parts(paper.partition("<script")[0].replace("\xa0", " ")).texts == [
        "[cards]",
        "1. 3♦ to cell a · 2. 2♣ to cell b · 3. 6♥ to cell b · 4. Q♠ to cell c",
        *["[cards]", "What now?", "Find the next move before you read on."],
        "5. 9♣ to column 4 !",
        *["Another way, in place of move 5:", "5. 10♥ to cell d ?", "[cards]", "No card can move."],
        *["Another way, in place of move 5:", "[cards]", "Or dig.", "5. 2♥ to cell d !?"],
        *["Another way, in place of move 5:", "5. 8♣ to cell d !"],
        *["The main line goes on:", "6. 8♣ to cell d"],
    ]


def test_a_position_with_other_rules_and_brackets_of_any_depth_make_a_page(tmp_path):
    text = str(Position.from_piles(["KS QH", "KH"], rules=Rules(cells=0, autoplay="off")))
    small = f'[Position "{"/".join(text.strip().splitlines())}"] [Rules "cells=0 autoplay=off"]'
    assert b"<title>A FreeCell study</title>" in page_of(Study.parse(small), tmp_path)
    deepest = Study.parse('[Deal "1"] 6a ab ' + "(ac cd (ca ab " * 600 + "))" * 600)
    assert data_of(deepest)["rows"][-1]["depth"] == 1200


def test_a_comment_costs_a_cell_about_twice_what_it_costs_a_page(tmp_path):
    bare, full = (wandering(100, 1, lambda _, said=said: said) for said in ("", "{Look.}"))
    in_a_cell = len(full._repr_html_().encode()) - len(bare._repr_html_().encode())
    assert in_a_cell < 2.5 * (len(page_of(full, tmp_path)) - len(page_of(bare, tmp_path)))


def test_without_its_style_sheet_a_cell_has_the_cards_as_text():
    html = Study.parse('[Deal "1"] 6a {Look.}')._repr_html_()
    pre = re.findall("<pre .*?</pre>", html, re.DOTALL)[1]
    top, _, names, first, *_, last = "".join(Parts(pre).texts).split("\n")
    assert re.findall('#d33">(.*?)<', pre) == re.findall(r"\w+[♦♥]", pre)
    assert top.split("\t") == ["[3♦]", "[ ]", "[ ]", "[ ]", "", "[ ]", "[ ]", "[ ]", "[ ]"]
    assert (names.split(), first.split()[:3]) == (list("12345678"), ["J♦", "2♦", "9♥"])
    assert last.split("\t") == ["6♠", "9♣", "2♥", "6♥"]


@pytest.mark.parametrize(
    "moves",
    [
        "6a {What now? [%ask]} 4d? (6b {Better.})",
        "6a {What now? [%ask]}",
        "6a {[%ask home AC]} 6b? (5b)",
        "6a {[%ask win]} 6b 4b",
        "6a {[%ask 3D in a cell]} 6b",
        "6a {[%ask home AC] [%moves 1]} 5b 6c",
    ],
)
def test_a_question_with_no_answer_is_a_plain_comment_and_its_author_is_told(tmp_path, moves):
    study = Study.parse(f'[Deal "1"] {moves}')
    with pytest.warns(UserWarning, match="after move 1, because the study has no answer"):
        assert b"before you read on" not in page_of(study, tmp_path)
    assert asked_in(study) == []


def test_a_goal_asks_for_each_move_as_far_as_the_goal_and_offers_its_hint(tmp_path):
    study = Study.parse('[Deal "1"] {[%ask home AC] [%moves 3] [%hint Column 6.]} 6a 6b 4b 4c')
    assert asked_in(study) == [(0, ["3♦ to cell a"]), (1, ["2♣ to cell b"])]
    first, second = (row["question"] for row in data_of(study)["rows"][:2])
    assert first["hint"] == second["hint"] == "Column 6."
    assert first["goesOn"] and "goesOn" not in second
    assert "A♣" in second["task"] and "move 2 of 2" in second["task"]
    assert page_of(study, tmp_path).count(b"Hint: Column 6.") == 1


def test_an_escape_is_asked_for_as_far_as_its_first_comment():
    assert len(asked_in(Study.parse('[Deal "1"] {[%ask escape]} 6a 6b {Out.} 4b'))) == 2


@cache
def a_win():
    return [str(move) for move in solve(Position.from_deal(1)).moves]


CARDS = st.builds(str.__add__, st.sampled_from("A23456789TJQK"), st.sampled_from("CDHS"))
FORMS = ["home {}", "free {}", "{} in a cell", "{} starts a column", "{} on {}", "9C on TH"]
FORMS += ["win", "empty column", "no move", "4 empty cells", "2 empty cells, free {}"]


@given(st.integers(0, 20), CARDS, CARDS)
@settings(max_examples=12)
def test_a_page_asks_for_the_same_moves_as_the_lesson(played, card, base):
    before, after = " ".join(a_win()[:played]), " ".join(a_win()[played:])
    for form in FORMS:
        study = Study.parse(f'[Deal "1"] {before} {{[%ask {form.format(card, base)}]}} {after}')
        try:
            moves = len(Lesson.from_study(study).steps[0].solution.split())
        except ValueError:
            moves = 0
        assert len(questions_in(reading_order(tree_of(study)))) == moves, form


def test_every_chapter_is_listed_and_printed_under_its_name(tmp_path):
    parts = ['[Title "Two <aces>"] [Deal "1"] {One.} 6a', '[Deal "2"] {Two.}']
    study = Study.join(map(Study.parse, parts), title="Week 1")
    names = ["Two <aces>", "Chapter 2"]
    assert [it["name"] for it in chapters_in(study)] == names
    assert chapters_in(study)[1]["piles"] == describe_piles(Position.from_deal(2))
    known = {"Week 1", *names, "One.", "Two."}
    texts = [it for it in Parts(page_of(study, tmp_path).decode()).texts if it in known]
    assert texts == ["Week 1", "Week 1", *names, names[0], "One.", names[1], "Two."]
