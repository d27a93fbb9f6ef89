"""A board as one widget among others, and its values in tables."""

import pickle
from dataclasses import fields, is_dataclass, replace

import pandas
import pytest
from ipywidgets import Layout
from traitlets import TraitError

import freecell_widget
from freecell_widget import FreeCell, Game, Goal, Lesson, Position, Rules, Step


def test_a_layout_is_given_as_to_any_widget():
    layout = Layout(width="500px")
    assert FreeCell(1, layout=layout).layout is layout
    assert FreeCell(1, layout={"height": "30em"}).layout.height == "30em"
    with pytest.raises(TraitError, match="layout"):
        FreeCell(1, layout="wide")


@pytest.mark.parametrize("kind", [Game, FreeCell])
def test_the_deal_is_a_read_only_trait(kind):
    game, changes = kind(1), []
    game.observe(lambda change: changes.append((change.old, change.new)), "deal")
    game.move("1a")
    game.restart()
    game.new_game(617)
    game.new_game(game.position.after("83"))
    assert changes == [(1, 617), (617, None)]
    with pytest.raises(AttributeError, match="deal cannot be assigned"):
        game.deal = 2


def test_progress_is_a_read_only_trait_that_tells_only_judged_states():
    step = Step(Position.from_deal(617), "Park the queen.", Goal.free("2S"))
    board, told = FreeCell(1), []
    board.observe(lambda change: told.append(change.new), "progress")
    board.start_lesson(Lesson("mine", "Mine", [step, step]))
    board.move("8a")
    board.next_step()
    board.new_game(1)
    assert [it and (it.step, it.state) for it in told] == [
        (1, "trying"),
        (1, "done"),
        (2, "trying"),
        None,
    ]
    with pytest.raises(TraitError, match="progress cannot be assigned"):
        board.progress = None


def test_no_public_value_has_a_private_column():
    kinds = filter(is_dataclass, map(vars(freecell_widget).get, freecell_widget.__all__))
    columns = [(kind, it.name) for kind in kinds for it in fields(object.__new__(kind))]
    assert [(kind, name) for kind, name in columns if name.startswith("_")] == []
    game = Game(Position.from_piles(["KS QH JS", "KC", "KH QS JH"], rules=Rules(autoplay="off")))
    game.move("15v2")
    assert list(pandas.DataFrame(game.history)) == ["cards", "source", "target"]
    (move,) = game.history
    assert str(replace(move)) == str(pickle.loads(pickle.dumps(move))) == "15v2"


def test_the_page_is_sent_only_plain_types_because_marimo_takes_no_others():
    def types_in(value):
        parts = value.values() if type(value) is dict else value if type(value) is list else ()
        return {type(value)}.union(*map(types_in, parts))

    for board in (FreeCell(), FreeCell(617)):
        assert types_in(board.get_state()["_snapshot"]) <= {dict, list, str, int, float, bool}


def test_a_board_sends_under_200_kb_of_script_and_styles():
    state = FreeCell(1).get_state()
    assert 0 < len((state["_esm"] + state["_css"]).encode()) < 200_000
