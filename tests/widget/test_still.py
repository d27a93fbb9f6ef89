"""The picture for saved notebooks. tests/hosts/test_saved_notebook.py looks at it in JupyterLab."""

import re

import nbformat
import pytest
from nbclient import NotebookClient
from nbconvert import LatexExporter

from freecell_widget import FreeCell, Goal, Lesson, Position, Step, solve

DEAL = Position.from_deal(617)
WIDGET = "application/vnd.jupyter.widget-view+json"


def picture_of(board):
    data, _ = board._repr_mimebundle_()
    return {kind: text for kind, text in data.items() if kind != WIDGET}


def test_the_caption_gives_the_deal_the_moves_and_the_status(wait):
    def caption(board):
        picture = picture_of(board)
        first_line = picture["text/plain"].splitlines()[0]
        assert first_line in picture["text/html"]
        assert picture["text/plain"].endswith(str(board.position).rstrip())
        return first_line

    board = FreeCell(617, time_limit=60)
    board.move("83")
    assert caption(board) == "Deal 617: 1 move, in play."
    wait(61)
    assert caption(board) == "Deal 617: 1 move, out of time."
    board = FreeCell(DEAL.after("83"))
    assert caption(board) == "A custom position: 0 moves, in play."
    board.play(solve(board.position).moves)
    assert caption(board) == f"A custom position: {board.move_count} moves, won."


@pytest.mark.parametrize("words", ["menu", "paused"])
def test_hidden_cards_stay_hidden(words):
    board = FreeCell() if words == "menu" else FreeCell(617)
    if words == "paused":
        board.pause()
    picture = picture_of(board)
    assert picture.keys() == {"text/plain", "text/html"}
    for text in picture.values():
        assert words in text and not any(card in text for card in ["QH", "Q♥"])


def test_the_picture_names_the_piles():
    assert re.findall(r">(\w)</div>", picture_of(FreeCell(617))["text/html"]) == [
        *"abcdhhhh12345678"
    ]


def test_a_lessons_title_and_task_stay_text_in_their_own_direction():
    step = Step(DEAL, "K♣ מקבל <את> Q♥", Goal.win())
    html = picture_of(FreeCell.lesson(Lesson("mine", "<b>Aces</b>", [step])))["text/html"]
    assert "&lt;b&gt;Aces&lt;/b&gt;, step 1 of 1: 0 moves, in play." in html
    assert re.search('<p dir="rtl"[^>]*><bdi>K♣</bdi> מקבל &lt;את&gt; <bdi>Q♥</bdi></p>', html)


def test_only_the_newest_picture_follows_play_and_a_notebook_exports_to_latex():
    sources = [
        "from freecell_widget import FreeCell; game = FreeCell(617); game",
        "game.play('1a' + ' ab ba' * 100)",
        "None",
        "game.move('83'); game",
        "game.move('53'); display(game); game.move('6b')",
        "from ipywidgets import Output; Output().append_display_data(game)",
        "handle = display(game, display_id=True)",
        "game.move('6c'); handle.update(game); game.close()",
        "display(game.position); game.position.picture(arrows=['6d'], marks=['AC'], caption='A♣?')",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    updated_by = []

    class Client(NotebookClient):
        def process_message(self, msg, cell, cell_index):
            if msg["msg_type"] == "update_display_data":
                updated_by.append(cell_index)
            return super().process_message(msg, cell, cell_index)

    Client(notebook).execute()
    assert updated_by == [1, 4, 7, 7]
    assert [len(cell.outputs) for cell in notebook.cells] == [2, 0, 0, 2, 2, 0, 1, 0, 2]
    for cell, moves in ((0, 201), (3, 202), (4, 205)):
        picture, widget = notebook.cells[cell].outputs
        assert picture.data["text/plain"].startswith(f"Deal 617: {moves} moves, in play.")
        assert "Run the cell to play." in picture.data["text/html"]
        assert widget.data == {"text/plain": "", WIDGET: widget.data[WIDGET]}
    latex, resources = LatexExporter().from_notebook_node(notebook)
    assert latex.count(": 7D TD TH KD 4C 4S\n") == 4
    assert len(re.findall(r"adjustimage.*\.pdf", latex)) == 2
    assert all(
        resources["outputs"][name].startswith(b"%PDF")
        for name in re.findall(r"output_\w+\.pdf", latex)
    )
