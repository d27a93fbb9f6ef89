"""What the tests of several hosts share."""

import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.hosts import PATIENCE, QUIET_CHROMIUM

ROOT = Path(__file__).parents[2]
WINDOW = {"width": 1400, "height": 1100}
# Some hosts fetch fonts and maths from the web. Here no name resolves.
OFFLINE_CHROMIUM = [*QUIET_CHROMIUM, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


def run(*command, **options):
    """Returns what the command printed."""
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def new_environment(folder):
    """Returns the Python of an empty virtual environment."""
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    return folder / "bin/python"


def pip(python, command, *arguments):
    """This environment's pip does the work, which saves installing another."""
    options = ["--no-compile"] if command == "install" else []
    return run(sys.executable, "-m", "pip", "--python", python, command, *options, *arguments)


def build_site(python, site, *options):
    return run(python, "-m", "freecell_widget", "--site", site, *options, cwd=site.parent)


def expect_hint(board):
    board.press("Hint")
    expect(board.root.locator('[data-hint="target"]')).to_have_count(1)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return value


@contextmanager
def serve_files(folder, port=0):
    """What `python -m http.server` does. Yields its address and the paths that it has served."""
    served = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

        def copyfile(self, source, target):
            served.append(Path(getattr(source, "name", "")))
            super().copyfile(source, target)

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

    with Server(("127.0.0.1", port), partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", served
        finally:
            server.shutdown()
