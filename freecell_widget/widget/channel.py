"""What goes down to a board's views: snapshots in one trait, and answers as messages.

js/host/link.js is the other end.
"""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager

from ..language.catalogues import translated
from .snapshot import Json, for_any_host
from .throttle import Throttle
from .views import Views


class Channel:
    def __init__(
        self,
        views: Views,
        lock: AbstractContextManager[bool],
        *,
        language: Callable[[], str],
        describe: Callable[[], Json],
        send_snapshot: Callable[[], None],
        send: Callable[[Json], None],
    ) -> None:
        self._views, self._lock, self._language = views, lock, language
        self._describe, self._send_snapshot, self._send = describe, send_snapshot, send
        self._throttle = Throttle(self._write, lock)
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

    def answer(self, view: str, **answer: object) -> None:
        """It names the snapshot that it follows, because a message can overtake a trait."""
        with self._lock:
            self._throttle.catch_up()
            self._send(self._for_page({"view": view, "after": self._published_serial, **answer}))

    def snapshot(self) -> Json:
        """The trait's value, whenever the widget needs it."""
        with self._lock:
            self._serial += 1
            described = self._describe()
            return self._for_page(
                {
                    **described,
                    "serial": self._serial,
                    "handled": dict(self._views.handled),
                    "unfinished": described["unfinished"] or self._throttle.may_hold_back,
                }
            )

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            timer = self._throttle.stop()
        if timer and timer is not threading.current_thread():
            timer.join()

    def _for_page(self, data: Json) -> Json:
        return for_any_host(translated(data, self._language()))

    def _write(self) -> None:
        self._send_snapshot()
        self._published_serial, self._published_commands = self._serial, self._views.command_count
