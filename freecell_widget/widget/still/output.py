"""The still picture that a saved notebook keeps of a board.

Updating a widget's own output would rebuild its view, so the picture is a second output.
js/host/still.js hides it while the board is live, and says when play has come to rest.
"""

import secrets
from collections.abc import Callable
from inspect import currentframe
from traceback import walk_stack
from typing import Any

from IPython.core.getipython import get_ipython

from ...base.json_objects import Json
from ...pictures.markup import cell_output
from ..link.channel import Stills
from ..screen import Screen
from .scene import Scene, scene_on

# The picture stands in for a view without a kernel, and for JupyterLab's "model not found".
# An untrusted notebook drops these styles, and with them the arrows and marks.
_STYLE = """
.freecell[data-without-kernel="{name}"],
.{name} .freecell-drawn + .freecell-picture {{ display: none !important }}
.{name} .freecell-drawn {{ display: block !important }}
.jp-OutputArea-child:has(.{name}) + .jp-OutputArea-child:not(:has(.jp-OutputArea-output *)) {{
  display: none }}
"""


class Still:
    """Each output of a board has a picture. The newest follows play, with any that is played on.

    The others stay as they are, so that a notebook can show one game in a series of diagrams.
    """

    def __init__(self, screen: Screen, send: Callable[[Json], None]) -> None:
        self.name = f"freecell-still-{secrets.token_hex(8)}"
        self._screen, self._send = screen, send
        self._shell: Any = get_ipython()  # None outside IPython
        self._shown: dict[int, Scene | None] = {}  # by output, for those that follow play
        self._outputs = 0
        self._is_cell_running = False
        self._hooks = {"pre_run_cell": self._cell_begins, "post_run_cell": self._cell_ends}

    def stills(self) -> Stills | None:
        """None until a notebook holds a picture."""
        return {"name": self.name, "count": self._outputs} if self._shown else None

    def display(self) -> Json:
        """Display the picture, and return what the widget's own output has to hold.

        Where a second output could not be kept in step with that one, it holds the picture itself.
        """
        scene = self._scene()
        if not (self._has_kernel and _is_for_a_plain_output()):
            return self._bundle(scene, "")
        if not self._shown:
            for event, hook in self._hooks.items():
                self._shell.events.register(event, hook)
        self._outputs += 1
        self._shown = {}
        self._publish(scene, self._outputs, update=False)
        return {"text/plain": ""}

    def answer_rest(self, follows: object, count: object) -> None:
        """A page that was reloaded ignores updates, so it gets the outputs to put in place.

        A view may ask that its own output follow play, unless it has missed a newer one.
        """
        if self._shown and isinstance(follows, int) and 0 < follows < self._outputs == count:
            self._shown.setdefault(follows, None)
        # A running cell may be about to show the board again, and its moves belong to that output.
        if not self._is_cell_running:
            self._update()
            for output, scene in list(self._shown.items()):
                if scene:
                    self._send({"still": self._bundle(scene, f"{self.name}-{output}")})

    def close(self) -> None:
        if self._shown:
            self._update()
            for event, hook in self._hooks.items():
                self._shell.events.unregister(event, hook)
            self._shown = {}

    @property
    def _has_kernel(self) -> bool:
        return hasattr(self._shell, "kernel")

    def _cell_begins(self, _cell: object = None) -> None:
        self._is_cell_running = True

    def _cell_ends(self, _result: object = None) -> None:
        self._is_cell_running = False
        self._update()

    def _update(self) -> None:
        scene = self._scene() if self._shown else None
        for output, shown in list(self._shown.items()):
            if scene and scene != shown:
                self._publish(scene, output, update=True)

    def _scene(self) -> Scene:
        with self._screen.session.changes.lock:
            return scene_on(self._screen)

    def _publish(self, scene: Scene, output: int, *, update: bool) -> None:
        name = f"{self.name}-{output}"
        bundle, transient = self._bundle(scene, name), {"display_id": name}
        self._shell.display_pub.publish(bundle, {}, transient=transient, update=update)
        self._shown[output] = scene

    def _bundle(self, scene: Scene, output: str) -> Json:
        """It has no SVG, which would stop an export to LaTeX. That export takes the text."""
        tag = f"div.freecell-still.{self.name}.{output}"
        html = cell_output(tag, scene.as_html(), sheet=_STYLE.format(name=self.name))
        return {"text/plain": scene.as_text(in_a_notebook=self._has_kernel), "text/html": html}


def _is_for_a_plain_output() -> bool:
    """Whether the board is a cell's last line, or is given to `display` without a handle.

    IPython asks in the same way for an output that is only stored, or that replaces another, so
    only the caller of its formatter can tell.
    """
    for frame, _ in walk_stack(currentframe()):
        caller = frame.f_back
        if frame.f_code.co_name == "format" and caller and caller.f_code.co_name != "format":
            if caller.f_code.co_name == "display":
                return not caller.f_locals.get("transient")
            return caller.f_code.co_name == "compute_format_data"
    return False
