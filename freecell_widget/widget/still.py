"""The still picture that a saved notebook keeps of a board.

Updating a widget's own output would rebuild its view, so the picture is a second output.
js/host/still.js hides it while the board is live, and says when play has come to rest.
"""

import secrets
from collections.abc import Callable
from html import escape
from typing import Any, NamedTuple
from urllib.parse import quote

from IPython.core.getipython import get_ipython

from ..engine.drawing import Drawing
from ..engine.position import Position, card_names
from ..engine.words import counted
from ..pictures.position import position_html
from ..pictures.position_svg import position_svg
from .screen import Screen
from .snapshot import Json

RESTED = {"type": "rested"}

_STATUSES = {"playing": "in play", "paused": "paused", "won": "won", "timed_out": "out of time"}

# The picture stands in for a view without a kernel, and for JupyterLab's "model not found".
# An untrusted notebook drops these styles, and with them the arrows and marks.
_STYLE = """<style>
.freecell[data-without-kernel="{name}"],
.{name} .freecell-drawn + .freecell-picture {{ display: none !important }}
.{name} .freecell-drawn {{ display: block !important }}
.jp-OutputArea-child:has(.{name}) + .jp-OutputArea-child:not(:has(.jp-OutputArea-output *)) {{
  display: none }}
</style>"""


class Scene(NamedTuple):
    """What a picture shows."""

    caption: str
    position: Position | None = None  # None while the board hides the cards
    drawing: Drawing | None = None


class Still:
    def __init__(self, screen: Screen, send: Callable[[Json], None]) -> None:
        self.name = f"freecell-still-{secrets.token_hex(8)}"
        self._screen, self._send = screen, send
        self._shell: Any = get_ipython()  # None outside IPython
        self._shown: Scene | None = None

    def describe(self) -> Json:
        """Its part of the snapshot."""
        return {"still": self.name} if self._shown else {}

    def display(self) -> Json:
        """Display the picture, and return what the widget's own output has to hold.

        Without a Jupyter kernel nothing can be updated, so that output holds the picture itself.
        """
        scene = self._scene()
        if not hasattr(self._shell, "kernel"):
            return self._bundle(scene)
        if self._shown is None:
            self._shell.events.register("post_run_cell", self.update)
        self.update()  # any earlier output of this board
        self._publish(scene, update=False)
        return {"text/plain": ""}

    def update(self, _cell_result: object = None) -> None:
        if self._shown and (scene := self._scene()) != self._shown:
            self._publish(scene, update=True)

    def answer_rest(self) -> None:
        """A page that was reloaded ignores updates, so it gets the output to put in place."""
        self.update()
        if self._shown:
            self._send({"still": self._bundle(self._shown)})

    def close(self) -> None:
        if self._shown:
            self.update()
            self._shell.events.unregister("post_run_cell", self.update)
            self._shown = None

    def _scene(self) -> Scene:
        with self._screen.session.changes.lock:
            return scene_on(self._screen)

    def _publish(self, scene: Scene, *, update: bool) -> None:
        self._shell.display_pub.publish(
            self._bundle(scene), {}, transient={"display_id": self.name}, update=update
        )
        self._shown = scene

    def _bundle(self, scene: Scene) -> Json:
        bundle, cards = {"text/plain": scene.caption}, ""
        if scene.position:
            names = card_names(scene.position)
            bundle["text/plain"] += f"\n{scene.position}".rstrip()
            bundle["image/svg+xml"] = position_svg(*names, caption=scene.caption)
            cards = position_html(*names)
            if scene.drawing:
                cards = _hidden_image(position_svg(*names, *scene.drawing)) + cards
        bundle["text/html"] = (
            f'<div class="freecell-still {self.name} tex2jax_ignore mathjax_ignore">'
            f"{_STYLE.format(name=self.name)}{cards}<p>{escape(scene.caption)}</p></div>"
        )
        return bundle


def scene_on(screen: Screen) -> Scene:
    if screen.in_menu:
        return Scene("This FreeCell board was left on its menu. Run the cell to play.")
    current, run = screen.play.now(), screen.tutor.run
    if run:
        subject = f"{run.lesson.title}, step {run.progress.step} of {run.progress.steps}"
    else:
        subject = f"Deal {current.deal}" if current.deal else "A custom position"
    has_verdict = run and current.status != "paused" and run.progress.state in ("done", "failed")
    status = run.progress.state if run and has_verdict else _STATUSES[current.status]
    moves = counted(current.move_count, "move") if current.move_count else "0 moves"
    caption = f"{subject}: {moves}, {status}."
    if current.status == "paused":
        return Scene(f"{caption} The cards are hidden.")
    drawing = screen.drawing
    return Scene(caption, current.position, drawing if drawing and any(drawing) else None)


def _hidden_image(svg: str) -> str:
    return (
        '<div class="freecell-drawn" style="display:none">'
        f'<img alt="The position, with arrows" src="data:image/svg+xml,{quote(svg)}"></div>'
    )
