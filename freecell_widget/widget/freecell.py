"""FreeCell: the board as a widget of a notebook."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from functools import partial
from typing import Any, NoReturn

from anywidget import AnyWidget
from ipywidgets import Layout
from traitlets import Dict

from ..base.files import FilePath
from ..base.warnings import warn
from ..course.catalog import find_lesson, find_lessons
from ..course.lesson import Lesson
from ..course.running.run import Progress
from ..course.running.tutor import check_step
from ..engine.display.drawing import Arrow
from ..engine.naming import Place
from ..engine.position import Position
from ..engine.rules import Rules
from ..game.game import Game
from ..game.observing import live_trait
from ..game.opening import opening
from ..language.catalogues import for_the_page
from ..records.journal.lesson_entries import Attempt
from ..study.study import Study
from .board import STATIC, Board
from .still.output import Still


class FreeCell(Board, AnyWidget):
    """A `Game` that shows its board in a notebook. With no game argument, it opens on a menu."""

    _esm = (STATIC / "widget.js").read_text(encoding="utf-8")
    _css = (STATIC / "widget.css").read_text(encoding="utf-8")

    # Built afresh whenever it is sent, and never read back: a reloaded page gets the right
    # clock, and what a page writes here has no effect.
    _snapshot = Dict().tag(
        sync=True,
        echo_update=False,
        to_json=lambda _, board: board._channel.snapshot(),
    )
    # It is sent only when the language changes, because it is many times a snapshot's size.
    _catalogue = Dict().tag(
        sync=True, echo_update=False, to_json=lambda _, board: for_the_page(board.language)
    )
    progress: Progress | None = live_trait(
        "How far the learner has come, or None outside a lesson.", lambda board: board._progress()
    )
    _named_settings: set[str]
    # Ipywidgets 7 has this method, and IPython would call it in place of `_repr_mimebundle_`.
    _ipython_display_ = None

    def __new__(cls, *args: Any, **kwargs: Any) -> FreeCell:
        board = super().__new__(cls, *args, **kwargs)
        # A setting that is named wins over the journal's, even if it is given its default.
        board._named_settings = set(kwargs)
        return board

    def __init__(
        self,
        deal: int | Position | Study | None = None,
        *,
        difficulty: str | None = None,
        rules: Rules | None = None,
        time_limit: float | None = None,
        autosave: FilePath | None = None,
        journal: FilePath | None = None,
        language: str = "en",
        theme: str = "auto",
        four_colors: bool = False,
        move_delay: float = 0.3,
        show_outlook: bool = False,
        show_targets: bool = False,
        one_click: bool = False,
        show_clock: bool = True,
        show_move_count: bool = True,
        layout: Layout | dict[str, str] | None = None,
        lessons: Iterable[Lesson | Study | FilePath] = (),
    ) -> None:
        if layout is not None:
            self.layout = layout
        self.language = language
        self.theme, self.four_colors, self.move_delay = theme, four_colors, move_delay
        self.show_outlook, self.show_targets, self.one_click = show_outlook, show_targets, one_click
        self.show_clock, self.show_move_count = show_clock, show_move_count
        given = find_lessons(lessons)
        self._open(*opening(deal, difficulty, rules, time_limit, autosave, journal))
        self._make_screen(given, self._named_settings)
        self._still = Still(self._screen, self.send)
        self._connect(self.send_state, self.send, self._still.stills)
        super(Game, self).__init__(model_id=self._channel.model)
        self.on_msg(lambda _, content, buffers: self._receive(content))

    @classmethod
    def lesson(
        cls,
        lesson: Lesson | Study | FilePath,
        *,
        step: int | None = None,
        journal: FilePath | None = None,
    ) -> FreeCell:
        """A new board that starts a lesson, given by its name, path, `Lesson` or `Study`."""
        chosen = find_lesson(lesson)
        check_step(chosen, step)
        board = cls(journal=journal)
        board.start_lesson(chosen, step=step)
        return board

    def start_lesson(self, lesson: Lesson | Study | FilePath, *, step: int | None = None) -> None:
        """Start a lesson on this board. A game in progress waits until the lesson is left.

        Steps count from 1. With no `step`, it goes on where the learner was.
        """
        self._session.changes.make(partial(self._screen.tutor.start, find_lesson(lesson), step))

    def next_step(self) -> None:
        """Go on to the lesson's next step, once this one is done."""
        self._screen.tutor.judged()
        self._screen.tutor.under_way().next_step()

    def skip_step(self) -> None:
        """Go on to the lesson's next step without doing this one."""
        self._screen.tutor.judged()
        self._screen.tutor.under_way().skip_step()

    @property
    def attempts(self) -> tuple[Attempt, ...]:
        """Each time that a step was done, failed or skipped on this board, oldest first."""
        self._screen.tutor.judged()
        return tuple(entry.attempt for entry in self._screen.tutor.attempts)

    def draw(
        self,
        *,
        arrows: Iterable[Arrow] = (),
        marks: Iterable[Place] = (),
        caption: str | None = None,
    ) -> None:
        """Draw on the board until the cards change, in place of any earlier drawing.

        An arrow is a Move, its notation, or a pair of cards or piles. A mark is a card or a pile.
        """
        self._session.changes.make(partial(self._screen.draw, arrows, marks, caption))

    def save(self, path: FilePath) -> None:
        """Write the player's own game, with its results, as JSON. A lesson is never saved."""
        super().save(path)
        if not self._screen.stack.has_own_game:
            warn(
                f"This board has no game of its own yet, so what was saved is the opening of deal "
                f"{self._session.round.deal}, which nobody has seen. A save never holds a lesson."
            )

    def close(self) -> None:
        """Remove every view of the board and stop its searches."""
        if hasattr(self, "_channel"):  # it is also called on a board that failed to start
            self._channel.close()
            if not sys.is_finalizing():  # garbage collection never writes
                self._screen.tutor.note_absence()
            self._screen.jobs.close()
            self._still.close()
            self._keeper.close()
        super().close()

    def __copy__(self) -> NoReturn:
        raise NotImplementedError("A board cannot be copied. Branch with Game(board.position).")

    def _progress(self) -> Progress | None:
        run = self._screen.tutor.judged()
        return run.progress if run else None

    def _observable(self) -> dict[str, object]:
        run = self._screen.tutor.run
        if run and run.awaits_verdict:  # the verdict is a change of its own, and tells it all
            return super()._observable()
        return {**super()._observable(), "progress": run.progress if run else None}

    def _receive(self, content: object) -> None:
        if isinstance(content, dict) and content.get("type") == "rested":
            self._still.answer_rest(content.get("follows"), content.get("count"))
        else:
            self._dispatcher.receive(content)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        """The widget, with a still picture for the saved notebook."""
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle:
            bundle[0].update(self._still.display())
        self._channel.publish(at_once=True)
        return bundle
