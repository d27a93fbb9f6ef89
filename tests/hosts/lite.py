"""A built site, handled as a learner would."""

import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.board import Board
from tests.browser.hosts import collect_errors
from tests.hosts.support import eventually

FIRST_CELL = ".jp-Notebook .jp-CodeCell"
NGINX = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    include /etc/nginx/mime.types;
    default_type application/octet-stream;
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    server {{ listen 127.0.0.1:{port}; location /class/ {{ alias "{site}/"; }} }}
}}
"""


@contextmanager
def serve_with_nginx(site, folder):
    """With its stock file types, and under a path, as a school would. Yields the address."""
    if not (nginx := shutil.which("nginx") or shutil.which("/usr/sbin/nginx")):
        pytest.skip("nginx is not installed")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (folder / "nginx.conf").write_text(NGINX.format(port=port, site=site))

    def is_listening():
        assert server.poll() is None, "nginx did not start."
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as server:
        try:
            eventually(is_listening)
            yield f"http://127.0.0.1:{port}/class/"
        finally:
            server.terminate()


def front_board(page):
    """The board of the front page, once it has taken the picture's place."""
    page.wait_for_function(
        "document.querySelector('.freecell') && !document.querySelector('#loading')", polling=25
    )
    return Board(page)


@contextmanager
def staying_on(address, page):
    """The page asks no other host for anything, and raises no error."""
    requests, errors = [], collect_errors(page)
    page.context.on("request", lambda request: requests.append(request.url))
    yield
    assert not errors
    own = (
        address,
        urljoin(address, "/favicon.ico"),  # the browser's own guess at an icon
        urljoin(address, "/api/service-worker-heartbeat"),  # JupyterLite answers it in the browser
    )
    assert not [url for url in requests if url.startswith("http") and not url.startswith(own)]


def drag(board, move, count):
    home = "h" + str(move.cards[0])[1].lower()
    board.drag(str(move.cards[0]), home if move.target == "h" else move.target)
    board.expect_moves(count)


def solve_step(board, step):
    board.expect_position(position := step.position)
    for count, word in enumerate(step.solution.split(), 1):
        move = next(move for move in position.legal_moves() if str(move) == word)
        drag(board, move, count)
        position = position.after(move)


class Notebooks:
    """The site's JupyterLab, on its first notebook."""

    def __init__(self, page):
        self.page = page
        self.cell = page.locator(FIRST_CELL).first
        page.wait_for_function(
            """cell => document.querySelector(cell)
                && document.querySelector(".jp-StatusBar-Widget").textContent.includes("| Idle")""",
            arg=FIRST_CELL,
            polling=25,
        )

    def run(self, source=None):
        """Run the first code cell, with `source` in place of its own. Returns its outputs."""
        prompt, editor = self.cell.locator(".jp-InputPrompt"), self.cell.locator(".cm-content")
        before = prompt.text_content()
        editor.click()
        if source:
            editor.fill(source)
        self.page.keyboard.press("Control+Enter")
        self.page.wait_for_function(
            "([{textContent: now}, before]) => now !== before && /\\d/.test(now)",
            arg=[prompt.element_handle(), before],
            polling=25,
        )
        outputs = self.cell.locator(".jp-OutputArea")
        errors = outputs.locator('[data-mime-type="application/vnd.jupyter.stderr"]')
        printed = "".join(errors.all_inner_texts())  # progress bars come this way too
        assert "Traceback" not in printed and "Warning" not in printed, printed
        return outputs

    def show(self, source=None):
        return Board(self.run(source))

    def listed(self, name):
        return self.page.locator(".jp-DirListing-item").filter(
            has=self.page.get_by_text(name, exact=True)
        )

    def choose(self, name, action):
        self.page.locator('[data-command="filebrowser:refresh"]').click()
        self.listed(name).click(button="right")
        self.page.locator(".lm-Menu").get_by_text(action, exact=True).click()

    def delete(self, name):
        self.choose(name, "Delete")
        self.page.locator(".jp-Dialog").get_by_role("button", name="Delete").click()
        expect(self.listed(name)).to_have_count(0)

    def rename(self, name, new_name):
        self.choose(name, "Rename")
        self.page.locator(".jp-DirListing-editor").fill(new_name)
        self.page.keyboard.press("Enter")
        expect(self.listed(new_name)).to_be_visible()

    def upload(self, path):
        with self.page.expect_file_chooser() as chooser:
            self.page.get_by_title("Upload Files").first.click()
        chooser.value.set_files(path)
        expect(self.listed(path.name)).to_be_visible()
        # JupyterLab opens what was uploaded, in front of the notebook.
        self.page.get_by_title(f"Close {path.name}").click()
