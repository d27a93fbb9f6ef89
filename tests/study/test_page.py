"""What a study's page holds. tests/browser/test_study_page.py reads one in a browser."""

import json
import random
import re
from html.parser import HTMLParser

import pytest

from freecell_widget import Position, Rules, Study
from freecell_widget.engine.display.packing import describe_piles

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


def data_of(study):
    found = re.search('<script type="application/json">(.*?)</script>', study._repr_html_())
    return json.loads(found[1])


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
