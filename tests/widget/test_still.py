"""The picture for saved notebooks. tests/hosts/test_saved_notebook.py looks at it in JupyterLab."""

import nbformat
import pytest
from nbclient import NotebookClient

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
        assert first_line in picture["text/html"] and first_line in picture["image/svg+xml"]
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


def test_a_lessons_title_stays_text():
    step = Step(DEAL, "Win.", Goal.win())
    html = picture_of(FreeCell.lesson(Lesson("mine", "<b>Aces</b>", [step])))["text/html"]
    assert "&lt;b&gt;Aces&lt;/b&gt;, step 1 of 1: 0 moves, in play." in html


def test_each_cell_leaves_the_picture_up_to_date_and_sends_it_once():
    sources = [
        "from freecell_widget import FreeCell; game = FreeCell(617); game",
        "game.play('1a' + ' ab ba' * 100)",
        "None",
        "display(game); game.move('83'); game.close()",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    updated_by = []

    class Client(NotebookClient):
        def process_message(self, msg, cell, cell_index):
            if msg["msg_type"] == "update_display_data":
                updated_by.append(cell_index)
            return super().process_message(msg, cell, cell_index)

    Client(notebook).execute()
    assert updated_by == [1, 3]
    assert [len(cell.outputs) for cell in notebook.cells] == [2, 0, 0, 2]
    for picture, widget in (notebook.cells[0].outputs, notebook.cells[3].outputs):
        assert picture.data["text/plain"].startswith("Deal 617: 202 moves, in play.")
        assert widget.data == {"text/plain": "", WIDGET: widget.data[WIDGET]}
