"""FreeCell: a game with a board."""

from __future__ import annotations

import math
from functools import partial
from pathlib import Path
from typing import Any

from anywidget import AnyWidget
from traitlets import Bool, Bunch, Dict, Enum, Float, TraitError, observe, validate

from ..course.catalog import lesson_named
from ..course.lesson import Lesson
from ..course.run import Progress
from ..engine.position import Position
from ..engine.rules import Rules
from ..engine.words import quoted
from ..game.files import FilePath
from ..game.game import Game
from .presenter import Presenter

_STATIC = Path(__file__).parent / "static"
_OPTIONS = ("theme", "four_colors", "move_delay", "show_outlook", "show_targets")


class FreeCell(Game, AnyWidget):
    """A `Game` that shows its board in a notebook. With no game argument, it opens on a menu."""

    _esm = (_STATIC / "widget.js").read_text(encoding="utf-8")
    _css = (_STATIC / "widget.css").read_text(encoding="utf-8")

    # Built afresh whenever it is sent, and never read back: a reloaded page gets the right
    # clock, and what a page writes here has no effect.
    _snapshot = Dict().tag(
        sync=True, echo_update=False, to_json=lambda _, board: board._presenter.snapshot()
    )

    theme = Enum(["auto", "light", "dark", "classic"], "auto")
    four_colors = Bool(False, help="Orange diamonds and blue clubs.")
    move_delay = Float(0.3, min=0, help="Seconds between scripted moves on the board.")
    show_outlook = Bool(False, help="Show whether the game can still be won.")
    show_targets = Bool(False, help="Light up legal targets and the cards needed next.")

    def __init__(
        self,
        deal: int | Position | None = None,
        *,
        difficulty: str | None = None,
        rules: Rules | None = None,
        time_limit: float | None = None,
        autosave: FilePath | None = None,
        theme: str = "auto",
        four_colors: bool = False,
        move_delay: float = 0.3,
        show_outlook: bool = False,
        show_targets: bool = False,
    ) -> None:
        self.theme, self.four_colors, self.move_delay = theme, four_colors, move_delay
        self.show_outlook, self.show_targets = show_outlook, show_targets
        game_arguments = (deal, difficulty, rules, time_limit, autosave)
        self._opens_on_menu = all(argument is None for argument in game_arguments)
        super().__init__(
            deal, difficulty=difficulty, rules=rules, time_limit=time_limit, autosave=autosave
        )
        self.on_msg(lambda _, content, buffers: self._presenter.receive(content))
        if show_outlook:
            self._presenter.refresh()

    @classmethod
    def lesson(cls, lesson: str | Lesson) -> FreeCell:
        """A new board that starts a lesson, given by name or as a `Lesson`."""
        chosen = _as_lesson(lesson)
        board = cls()
        board.start_lesson(chosen)
        return board

    def start_lesson(self, lesson: str | Lesson) -> None:
        """Start a lesson on this board. A game in progress waits until the lesson is left."""
        chosen = _as_lesson(lesson)
        with self._table.change():
            self._presenter.start_lesson(chosen)

    def next_step(self) -> None:
        """Go on to the lesson's next step, once this one is done."""
        with self._table.change():
            self._presenter.next_step()

    @property
    def progress(self) -> Progress | None:
        """How far the learner has come, or None outside a lesson."""
        if (run := self._presenter.lesson) is None:
            return None
        run.judge_now()
        with self._table.lock:
            return run.progress

    def close(self) -> None:
        """Remove every view of the board and stop its background work."""
        if hasattr(self, "_presenter"):  # it is also called on a board that failed to start
            self._presenter.close()
        super().close()

    def _table_is_set(self) -> None:
        if self._opens_on_menu:
            self._table.open_on_menu()
        self._presenter = Presenter(
            self._table,
            send_snapshot=partial(self.send_state, "_snapshot"),
            send_message=self.send,
            read_options=lambda: {name: getattr(self, name) for name in _OPTIONS},
            write_option=partial(setattr, self),
        )

    @validate("move_delay")
    def _check_move_delay(self, proposal: Bunch) -> float:
        if not math.isfinite(proposal.value):
            raise TraitError(f"move_delay must be a number of seconds, not {proposal.value}.")
        return float(proposal.value)

    @observe(*_OPTIONS)
    def _show_option(self, change: Bunch) -> None:
        if self.comm is not None:
            self._presenter.refresh()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        """The widget, with a still picture for exports and untrusted notebooks."""
        bundle = super()._repr_mimebundle_(**kwargs)
        self._presenter.refresh(urgent=True)
        if bundle and self.status != "paused":
            bundle[0]["text/html"] = self.position._repr_html_()
            bundle[0]["image/svg+xml"] = self.position._repr_svg_()
        return bundle


def _as_lesson(lesson: str | Lesson) -> Lesson:
    if not isinstance(lesson, str | Lesson):
        raise TypeError(f"A lesson is a name or a Lesson, not {quoted(lesson)}.")
    return lesson_named(lesson) if isinstance(lesson, str) else lesson
