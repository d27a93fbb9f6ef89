"""Cells, two views, lessons, pauses and time-outs in any order: all accounts of the game agree."""

import tempfile
import warnings
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from freecell_widget import FreeCell, FreeCellError, Game, Journal, Position, Rules
from freecell_widget.engine.display.packing import describe_piles
from tests.widget.page import Page

ENDING = Position.from_piles(["JS KH QS", "QH KS"])
views, choices = st.integers(0, 1), st.integers(0, 40)
CALLS = "undo redo restart pause resume next_step skip_step"
COMMANDS = """undo redo restart pause finish bring_back allow_take_backs leave_lesson back_to_lesson
hint follow_hint keep_clock close_past_game"""
OWN_GAME = "deal position history move_count status can_undo can_redo elapsed time_limit rules"


def account(game):
    return [getattr(game, name) for name in OWN_GAME.split()]


class Board(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.now, self.folder = 0.0, tempfile.TemporaryDirectory()
        clock = SimpleNamespace(monotonic=lambda: self.now)
        self.patch = patch("freecell_widget.play.clock.time", clock)
        self.patch.start()
        self.autosave, self.journal, self.save = (Path(self.folder.name, name) for name in "abc")
        self.board = FreeCell(617, autosave=self.autosave, journal=self.journal)
        self.pages = [Page(self.board, name) for name in ("one", "two")]
        self.observed = {name: getattr(self.board, name) for name in self.board.trait_names()}
        self.board.observe(self.note, ["position", "move_count", "status"])
        self.before_the_lesson = None
        self.words, self.count = set(), 0  # those that no later writing has replaced

    def teardown(self):
        self.board.close()
        self.patch.stop()
        self.folder.cleanup()

    def note(self, change):
        self.observed[change.name] = change.new

    def ask(self, view, command, **details):
        answer = self.pages[view].ask(command, **details)
        assert "Error:" not in answer.get("error", "")

    @precondition(lambda self: self.board.position.legal_moves())
    @rule(choice=choices, view=st.none() | views)
    def move(self, choice, view):
        moves = self.board.position.legal_moves()
        move = moves[choice % len(moves)]
        if view is None:
            with suppress(FreeCellError):
                self.board.move(move)
        else:
            self.ask(view, "move", source=str(move.cards[0]), to=move.target, at=self.board.elapsed)

    @rule(name=st.sampled_from(CALLS.split()))
    def call(self, name):
        with suppress(FreeCellError):
            getattr(self.board, name)()

    @rule(view=views, name=st.sampled_from(COMMANDS.split()))
    def command(self, view, name):
        self.ask(view, name)

    @rule(view=views, is_open=st.booleans())
    def menu(self, view, is_open):
        self.ask(view, "menu", open=is_open)

    @rule(start=st.sampled_from([1, ENDING]), limit=st.sampled_from([None, 5]))
    def deal(self, start, limit):
        self.board.new_game(start, time_limit=limit)

    @rule(view=st.none() | views)
    def lesson(self, view):
        if view is None:
            self.board.start_lesson("foundations")
        else:
            self.ask(view, "start_lesson", name="columns")

    @rule(view=views, command=st.sampled_from(["annotate", "set_title"]), replaces=st.booleans())
    def write(self, view, command, replaces):
        shown = self.pages[view].ask("moves")["data"]
        title = self.pages[view].settle()["title"]
        was = title if command == "set_title" else shown["comment"]["text"]
        self.count += 1
        word = f"word{self.count}."
        self.words = self.words - set(was.split() if replaces else ()) | {word}
        text = word if replaces else f"{was} {word}"
        self.ask(view, command, game=shown["game"], move=shown["current"], was=was, text=text)

    @rule(view=views, choice=choices)
    def past_game(self, view, choice):
        if games := self.pages[view].ask("results")["data"]["recent"]:
            self.ask(view, "open_past_game", game=games[choice % len(games)]["game"])

    @invariant()
    def no_word_is_lost(self):
        kept = " ".join(map(str, Journal(self.journal).studies))
        assert not [word for word in self.words if word not in kept]

    @rule(seconds=st.sampled_from([1, 6]))
    def wait(self, seconds):
        self.now += seconds

    @invariant()
    def the_snapshot_shows_the_attributes(self):
        board = self.board
        self.ask(0, "ping")
        shown = self.pages[0].settle()
        assert shown == self.pages[1].snapshot
        assert shown["piles"] == describe_piles(board.position)
        names = {"status": "status", "moveCount": "move_count", "deal": "deal"}
        names |= {"canUndo": "can_undo", "canRedo": "can_redo"}
        assert all(shown.get(key) == getattr(board, name) for key, name in names.items())
        assert (shown["clock"]["elapsed"], shown["played"]) == (board.elapsed, len(board.history))
        progress = board.progress
        lesson = shown.get("lesson")
        assert (lesson and (lesson["step"], lesson["state"])) == (
            progress and (progress.step, progress.state)
        )
        for name in ("position", "move_count", "status"):
            assert self.observed[name] == getattr(board, name)

    @invariant()
    def the_files_hold_the_players_own_game(self):
        board = self.board
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            board.save(self.save)
        saved, autosaved = Game.load(self.save), Game.load(self.autosave)
        assert saved.results == autosaved.results == board.results == Journal(self.journal).results
        assert (autosaved.position, autosaved.status) == (saved.position, saved.status)
        assert saved.rules in (Rules(), Rules(take_back=True))
        if board.progress is None and not self.pages[0].snapshot.get("pastGame"):
            assert account(saved) == account(board)
            self.before_the_lesson = None
        else:
            self.before_the_lesson = self.before_the_lesson or account(saved)
            assert account(saved) == self.before_the_lesson


TestBoard = Board.TestCase
TestBoard.settings = settings(max_examples=25, stateful_step_count=30)
