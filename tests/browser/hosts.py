"""Real notebook servers on this machine, and a notebook driven through the page."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import nbformat

PATIENCE = 120  # seconds, which only a failing test uses up
CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium")
QUIET_CHROMIUM = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]
UNTIL_RELEASED = """
import pathlib, time
while not (flag := pathlib.Path("release")).exists():
    time.sleep(0.02)
flag.unlink()
"""
PANEL = "jupyterapp.shell.currentWidget"
# Anywidget gives up on a script that takes two seconds to load, as any may on a busy machine. That
# is uncaught unless a message happens to be waiting. test_slow_page.py shows that the board works.
ANYWIDGET_GAVE_UP = "[anywidget] Failed to initialize model."


def write_notebook(path, *sources):
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    metadata = {"kernelspec": kernel, "language_info": {"name": "python"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=metadata), path)


def serve(folder, module, *arguments, python=sys.executable):
    return serve_command(folder, python, "-m", module, *arguments)


@contextmanager
def serve_command(folder, *command):
    """Run a server with all its settings under `folder`. Yields its address and token."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    token, state = secrets.token_hex(12), folder / ".state"
    state.mkdir(exist_ok=True)
    homes = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    homes += ["XDG_CONFIG_HOME", "XDG_STATE_HOME"]
    env = {**os.environ, **{name: str(state / name) for name in homes}}
    env.update(JUPYTER_TOKEN=token, MARIMO_SKIP_UPDATE_CHECK="1")
    command = [*command, f"--port={port}"]
    with (state / "server.log").open("w") as log:
        server = subprocess.Popen(
            command, cwd=folder, env=env, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
    try:
        for _ in range(6000):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            assert server.poll() is None, (state / "server.log").read_text()
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}", token
    finally:
        server.terminate()
        try:
            server.wait(20)
        except subprocess.TimeoutExpired:
            server.kill()
            server.wait()


def jupyter_options(app="LabApp"):
    return [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        f"--{app}.expose_app_in_browser=True",
        "--LabApp.extension_manager=readonly",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]


def set_preference(folder, plugin, json_text):
    settings = folder / ".state/JUPYTER_CONFIG_DIR/lab/user-settings/@jupyterlab"
    path = settings / f"{plugin}.jupyterlab-settings"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json_text)


@contextmanager
def jupyter(folder, module="jupyterlab"):
    """Yields a function from a notebook's file name to its address."""
    app, route = {
        "jupyterlab": ("LabApp", "lab/workspaces/{name}/tree/{name}.ipynb"),
        "notebook": ("JupyterNotebookApp", "notebooks/{name}.ipynb"),
    }[module]
    set_preference(folder, "apputils-extension/notification", '{"fetchNews": "false"}')
    with serve(folder, module, *jupyter_options(app)) as (address, token):
        yield lambda name: f"{address}/{route.format(name=name)}?token={token}"


def collect_errors(page):
    """Returns a list, to which the page's uncaught errors are added from now on."""
    errors = []
    page.on("pageerror", lambda it: it.message == ANYWIDGET_GAVE_UP or errors.append(it.stack))
    return errors


class Notebook:
    """A notebook that is open in JupyterLab or Notebook 7."""

    def __init__(self, page, address):
        self.page = page
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(address)
        self.wait_until_ready()
        self.page_errors = collect_errors(page)

    def wait_until_ready(self):
        self.page.wait_for_function(
            f"""window.jupyterapp && {PANEL}?.sessionContext?.session?.kernel?.status === "idle"
                && !document.getElementById("jupyterlab-splash")"""
        )
        self.python("None")

    def start(self, source):
        """Run code in a new last cell, without waiting. Returns the cell's locator."""
        index = self.page.evaluate(
            f"""source => {{
                const cells = {PANEL}.content;
                cells.model.sharedModel.addCell({{cell_type: "code", source}});
                cells.activeCellIndex = cells.widgets.length - 1;
                window.lastRun = jupyterapp.commands.execute("notebook:run-cell");
                return cells.activeCellIndex;
            }}""",
            source,
        )
        return self.cell(index)

    def cell(self, index):
        return self.page.locator(f'.jp-Cell[data-windowed-list-index="{index}"]')

    def last_cell(self):
        """After a reload, the cells are drawn in turn, so the page's last may be an earlier one."""
        return self.cell(self.cell_count() - 1)

    def finish(self):
        """Wait for the cell that was started last, and return its outputs."""
        outputs = self.page.evaluate(
            f"lastRun.then(() => {PANEL}.content.widgets.at(-1).model.outputs.toJSON())"
        )
        assert not [output for output in outputs if output["output_type"] == "error"], outputs
        return outputs

    def run(self, source):
        cell = self.start(source)
        self.finish()
        return cell

    def python(self, expression, first=""):
        """Run the statements `first`, outside any cell, and return str(expression)."""
        reply = self.page.evaluate(
            f"""async ([code, value]) => {{
                const request = {{code, user_expressions: {{value}}, stop_on_error: false}};
                const {{kernel}} = {PANEL}.sessionContext.session;
                return (await kernel.requestExecute(request).done).content;
            }}""",
            [first, f"__import__('IPython').display.Pretty(str({expression}) + '.')"],
        )
        assert reply["status"] == "ok", reply
        value = reply["user_expressions"]["value"]
        assert value["status"] == "ok", value
        return value["data"]["text/plain"][:-1]

    def do(self, statements):
        self.python("None", statements)

    def command(self, name, **arguments):
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments])

    def close_sidebar(self):
        self.page.evaluate("jupyterapp.shell.collapseLeft()")

    def cell_count(self):
        return self.page.evaluate(f"{PANEL}.content.widgets.length")

    def clear(self):
        self.do("import ipywidgets; ipywidgets.Widget.close_all()")
        self.page.evaluate(
            f"{PANEL}.content.model.sharedModel.deleteCellRange(1, {PANEL}.content.widgets.length)"
        )

    def reload(self):
        self.page.evaluate(f"{PANEL}.context.save()")
        self.page.reload()
        self.wait_until_ready()

    def restart_kernel(self):
        self.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
        self.wait_until_ready()

    def shut_down(self):
        self.page.evaluate(f"{PANEL}.sessionContext.shutdown()")
