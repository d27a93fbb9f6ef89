"""Programs depend on everything here, so names and keywords may be added, but never changed."""

import dataclasses
import inspect
import subprocess
import sys

import pytest
from anywidget import AnyWidget
from traitlets import HasTraits

import freecell_widget
from freecell_widget import FreeCell, Game

GAME = (
    "deal=None, *, difficulty=None, rules=None, time_limit=None, autosave=None, journal=None, "
    "language='en'"
)
SIGNATURES = {
    "Card": "rank, suit",
    "Card.parse": "text",
    "Rules": "*, cells=4, supermove='standard', autoplay='safe', take_back=False",
    "Position.from_deal": "number, *, rules=None",
    "Position.from_piles": "columns, cells=(), *, rules=None",
    "Position.parse": "text, *, rules=None",
    "Position.pile": "self, name",
    "Position.max_run": "self, to_empty=False",
    "Position.legal_moves": "self",
    "Position.after": "self, move",
    "Position.successors": "self",
    "Position.picture": "self, *, arrows=(), marks=(), caption=None",
    "Picture.save": "self, path",
    "Study.parse": "text",
    "Study.load": "path",
    "Study.save": "self, path",
    "Study.save_page": "self, path, *, language=None",
    "daily_deal": "date=None",
    "solve": "start, *, rules=None, effort='normal', max_positions=None",
    "survey": "deals, *, player=None, rules=None, executor=None, time_limit=None, seed=None",
    "Game.__init__": f"self, {GAME}",
    "Game.new_game": "self, deal=None, *, difficulty=None, rules=<kept>, time_limit=<kept>",
    "Game.move": "self, source, to=None, *, count=None",
    "Game.explain": "self, move",
    "Game.play": "self, moves",
    "Game.comment": "self, text, *, arrows=(), marks=(), ask=False",
    "Game.promote": "self",
    "Game.play_with": "self, player",
    "Game.undo": "self, steps=1",
    "Game.redo": "self, steps=1",
    "Game.save": "self, path",
    "Game.load": "path",
    **{
        f"Game.{name}": "self"
        for name in ["restart", "pause", "resume", "hint", "outlook", "rewind", "review", "analyze"]
    },
    "FreeCell.__init__": f"self, {GAME}, theme='auto', four_colors=False, move_delay=0.3, "
    "show_outlook=False, show_targets=False, one_click=False, show_clock=True, "
    "show_move_count=True, layout=None, lessons=()",
    "FreeCell.lesson": "lesson, *, step=None, journal=None",
    "FreeCell.start_lesson": "self, lesson, *, step=None",
    "FreeCell.next_step": "self",
    "FreeCell.skip_step": "self",
    "FreeCell.draw": "self, *, arrows=(), marks=(), caption=None",
    "Journal": "path",
    "Journal.insights": "self, *, last=50",
    "Lesson.from_journal": "journal, *, count=10",
    "lessons": "*, language='en'",
    "Lesson": "name, title, steps",
    "Lesson.from_review": "review",
    "Lesson.from_study": "study",
    "Lesson.save": "self, path",
    "Lesson.load": "path",
    "Lesson.save_page": "self, path, *, answers=False, language=None",
    "class_report": "folder, lesson",
    "Step": "position, text, goal, *, hint=None, max_moves=None, explanation=None, arrows=(), "
    "marks=(), solution=None, traps=()",
    "Goal.win": "",
    "Goal.home": "card",
    "Goal.free": "card",
    "Goal.empty_column": "",
    "Goal.escape": "start",
    "Goal.parse": "text",
    "puzzles": "count=10, *, theme=None, level=None, seed=None, language='en'",
}
MEMBERS = {
    "Card": "rank suit color parse",
    "Move": "cards source target",
    "Rules": "cells supermove autoplay take_back",
    "Position": "columns cells foundations rules is_won from_deal from_piles parse pile max_run "
    "legal_moves after key successors picture",
    "Picture": "svg save",
    "Study": "title deal start lines comments parse load save save_page",
    "Solution": "outlook moves searched proven_shortest",
    "Hint": "move text outlook aim",
    "Analysis": "outlook options plan",
    "Option": "move outlook text line",
    "Stage": "text moves",
    "Note": "number text kind last line cause",
    "Review": "losing_move notes par undone study",
    "Result": "deal difficulty outcome won move_count elapsed hints undos notation "
    "cards_home error when rules study",
    "Game": "language new_game move play play_with undo redo restart pause resume hint position "
    "move_count status deal difficulty rules start history notation can_undo can_redo "
    "elapsed time_limit remaining analyze explain outlook rewind review save load results "
    "study comment promote",
    "FreeCell": "theme four_colors move_delay show_outlook show_targets lesson start_lesson "
    "next_step progress skip_step draw attempts one_click show_clock show_move_count",
    "ClassReport": "work steps unread",
    "Journal": "results attempts insights",
    "Insights": "games weakness text",
    "Attempt": "learner lesson step outcome notation hints elapsed when",
    "Lesson": "name title steps from_journal from_review from_study save load save_page",
    "Step": "position text goal hint max_moves explanation arrows marks solution traps",
    "Goal": "win home free empty_column escape parse",
}
ERRORS = {
    "FreeCellError": Exception,
    "NotationError": ValueError,
    "IllegalMoveError": ValueError,
    "GameStateError": RuntimeError,
}


def test_the_one_public_submodule():
    from freecell_widget import gym

    assert {
        name: " ".join(inspect.signature(getattr(gym, name)).parameters) for name in gym.__all__
    } == {
        "action_for": "position move",
        "action_mask": "position",
        "move_for": "position action",
        "observation": "position",
    }


def test_exported_names():
    assert set(freecell_widget.__all__) == {
        *MEMBERS,
        *ERRORS,
        "daily_deal",
        "solve",
        "survey",
        "lessons",
        "puzzles",
        "class_report",
    }


@pytest.mark.parametrize("name", SIGNATURES)
def test_signatures(name):
    signature = inspect.signature(eval(name, vars(freecell_widget)))
    parameters = [p.replace(annotation=p.empty) for p in signature.parameters.values()]
    assert str(inspect.Signature(parameters)) == f"({SIGNATURES[name]})"


@pytest.mark.parametrize("name", MEMBERS)
def test_members(name):
    kind = getattr(freecell_widget, name)
    inherited = {"Game": dir(HasTraits), "FreeCell": dir(Game) + dir(AnyWidget)}.get(name, [])
    fields = [f.name for f in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    members = {member for member in dir(kind) + fields if not member.startswith("_")}
    assert members - set(inherited) == set(MEMBERS[name].split())


@pytest.mark.parametrize("name", ERRORS)
def test_errors(name):
    assert {freecell_widget.FreeCellError, ERRORS[name]} <= set(
        getattr(freecell_widget, name).__mro__
    )


def test_progress_fields():
    fields = dataclasses.asdict(FreeCell.lesson(freecell_widget.lessons()[0]).progress)
    assert " ".join(fields) == "lesson step steps state completed finished wrong_tries hints"


def test_a_misspelt_keyword_is_an_error_on_the_widget_too():
    with pytest.raises(TypeError, match="them"):
        FreeCell(1, them="dark")


def test_playing_never_loads_numba():
    code = (
        "import sys, freecell_widget as f; f.FreeCell(1).hint(); sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
