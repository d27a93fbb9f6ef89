"""Real VS Code, as code-server gives it to a browser, with this folder as an extension."""

import json
import secrets
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.board import IMPORTS, Board
from tests.browser.hosts import serve_command, write_notebook
from tests.hosts.support import eventually

CODE_SERVER = shutil.which("code-server")
SETTINGS = {
    "chat.disableAIFeatures": True,
    "extensions.autoCheckUpdates": False,
    "git.enabled": False,
    "remote.autoForwardPorts": False,
    "telemetry.telemetryLevel": "off",
    "window.autoDetectColorScheme": True,
    "workbench.editor.languageDetection": False,
    "workbench.enableExperiments": False,
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.startupEditor": "none",
}


@contextmanager
def vscode(folder, page):
    """Yields an `Editor` in that page."""
    state, work, password = folder / ".state", folder / "work", secrets.token_hex(12)
    shutil.copytree(Path(__file__).parent, state / "extensions/stand-in")
    (state / "User").mkdir()
    (state / "User/settings.json").write_text(json.dumps(SETTINGS))
    work.mkdir()
    file = folder / "expression.py"
    write_notebook(work / "play.ipynb", f"{IMPORTS}eval(open({str(file)!r}).read())")
    # Conda-forge's script takes whichever Node is on the path, and leaves it running when stopped.
    prefix = Path(CODE_SERVER).resolve().parents[1]
    command = [
        *("env", "EXTENSIONS_GALLERY={}", f"KERNEL_PYTHON={sys.executable}"),
        *(f"PASSWORD={password}", f"XDG_DATA_HOME={state}"),
        *(prefix / "bin/node", prefix / "share/code-server/out/node/entry.js", work),
        *("--host=127.0.0.1", "--disable-telemetry", "--disable-update-check", "--disable-proxy"),
        *("--disable-workspace-trust", f"--user-data-dir={state}"),
        f"--extensions-dir={state / 'extensions'}",
    ]
    with serve_command(folder, *command) as (address, _):
        page.request.post(f"{address}/login", form={"password": password})
        page.goto(address)
        yield Editor(page, file)


class Editor:
    """A notebook that is open in VS Code. Its one cell shows what `file` holds."""

    def __init__(self, page, file):
        self.page, self.file = page, file
        self.notebook = page.locator(".notebookOverlay .cell-list-container")
        self.cells = self.notebook.locator(".code-cell-row")
        self.outputs = page.frame_locator("iframe.webview").frame_locator("#active-frame")
        page.locator(".kernel-label", has_text="Stand-in").wait_for()
        self.cells.wait_for()

    def show(self, expression):
        """Returns the new board, whose foot is below the fold on a laptop."""
        self.file.write_text(expression)
        if self.outputs.locator(".freecell").count():
            self.page.get_by_role("button", name="Clear All Outputs").click()
            expect(self.outputs.locator(".freecell")).to_have_count(0)
        self.page.get_by_role("button", name="Run All").click()
        board = Board(self.outputs)
        # VS Code hears of an output's height a moment later, and can only then scroll to its end.
        rows = self.notebook.locator(".monaco-list-rows")
        eventually(lambda: rows.bounding_box()["height"] > board.root.bounding_box()["height"])
        board.rest()
        return board

    def spare_room(self, element):
        """The pixels in sight above it and below it, which are negative where it is cut off."""
        outer, inner = self.notebook.bounding_box(), element.bounding_box()
        above = inner["y"] - outer["y"]
        return above, outer["height"] - inner["height"] - above

    def expect_in_sight(self, *elements):
        eventually(lambda: all(min(self.spare_room(each)) >= 0 for each in elements))
