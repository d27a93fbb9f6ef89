"""What goes down to a board's views: snapshots in one trait, and answers as messages.

js/host/link.js is the other end.
"""

import threading
from collections.abc import Callable
from dataclasses import asdict
from typing import Any, TypedDict
from uuid import uuid4

from ...base.json_objects import Json
from ...language.catalogues import translated
from ..screen import Screen
from .snapshot import Shown, describe_fronts, describe_screen
from .throttle import Throttle
from .views import Views


class Stills(TypedDict):
    """The pictures that a notebook holds of this board."""

    name: str  # their class
    count: int


class Sent(Shown):
    serial: int  # rises with each snapshot
    handled: dict[str, int]  # each view's last command
    unfinished: bool  # a search is under way, or a snapshot may be held back
    model: str
    still: Stills | None


class Answer(TypedDict, total=False):
    view: str
    id: int  # the command's; the answer to "continue" has none
    after: int  # the snapshot that it follows, because a message can overtake a trait
    unfinished: bool
    data: object
    news: object  # the search's answer is still to come
    error: str
    reason: str | None
    span: tuple[int, int] | None  # the fault in a text that was sent, in code points


class Channel:
    def __init__(
        self,
        screen: Screen,
        views: Views,
        still: Callable[[], Stills | None],
        send_snapshot: Callable[[], None],
        send: Callable[[Json], None],
    ) -> None:
        self.model = uuid4().hex  # the widget's id, chosen here so that a first snapshot has it
        self._screen, self._views, self._lock = screen, views, screen.session.changes.lock
        self._still, self._send_snapshot, self._send = still, send_snapshot, send
        self._throttle = Throttle(self._write, self._lock)
        self._serial = self._published_serial = self._published_commands = 0
        self._is_closed = False

    def publish(self, *, at_once: bool = False) -> None:
        """Send a snapshot. One that follows a command is never held back, since a player waits."""
        with self._lock:
            if self._is_closed:
                return
            if at_once or self._views.command_count != self._published_commands:
                self._throttle.send_now()
            else:
                self._throttle.request()

    def answer(self, view: str, answer: Answer) -> None:
        with self._lock:
            self._throttle.catch_up()
            self._send(self._for_page({"view": view, "after": self._published_serial, **answer}))

    def snapshot(self) -> Json:
        """The trait's value, whenever the widget needs it."""
        with self._lock:
            self._serial += 1
            sent: Sent = {
                **describe_screen(self._screen),
                "serial": self._serial,
                "handled": self._views.handled,
                "unfinished": bool(self._screen.jobs) or self._throttle.may_hold_back,
                "model": self.model,
                "still": self._still(),
            }
            return self._for_page({**sent, **describe_fronts(self._screen)})

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            timer = self._throttle.stop()
        if timer and timer is not threading.current_thread():
            timer.join()

    def _for_page(self, data: Json) -> Json:
        sendable: Json = _plain(translated(data, self._screen.settings.language))
        return sendable

    def _write(self) -> None:
        self._send_snapshot()
        self._published_serial, self._published_commands = self._serial, self._views.command_count


def _plain(value: Any) -> Any:
    """Pyodide turns None into undefined, so on every host a missing value is a missing key.

    marimo sends a subclass of str, such as a Sentence, as an object, so text is made plain.
    """
    if isinstance(value, str | int | float):
        return str(value) if isinstance(value, str) else value
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items() if item is not None}
    if hasattr(value, "_asdict"):
        return _plain(value._asdict())
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    return value and _plain(asdict(value))
