"""Studies as cells' outputs, where there is no kernel: saved, exported and built into a book."""

import subprocess
import sys

import nbformat
import pytest
from nbclient import NotebookClient
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from freecell_widget import Study
from tests.browser.board import IMPORTS, Board
from tests.browser.hosts import PANEL, Notebook, jupyter, write_notebook
from tests.browser.test_study_page import MARKUP, TEXT, after

SOURCE = f"{IMPORTS}Study.parse({TEXT!r})"


@pytest.fixture(scope="module")
def executed(tmp_path_factory):
    write_notebook(path := tmp_path_factory.mktemp("studies") / "studies.ipynb", SOURCE, SOURCE)
    notebook = NotebookClient(nbformat.read(path, as_version=4)).execute()
    notebook.cells.insert(0, nbformat.v4.new_markdown_cell("# Two studies"))
    return notebook


def expect_two_viewers(page):
    studies = page.locator(".freecell-study")
    first = Board(studies.first)
    first.press("Last")
    first.expect_position(after("6a 6b 4b 4c"))
    first.drag("9C", "TH")
    expect(first.root).to_contain_text("Yes, that is the answer.")
    second = Board(studies.last)
    second.expect_position(after(""))
    expect(second.root).to_contain_text(MARKUP)
    expect(page.locator(".freecell")).to_have_count(2)
    expect(page.locator(".fc-paper:visible")).to_have_count(0)


def test_an_html_export(executed, page):
    page.route("http*://**", lambda route: route.abort())
    page.set_content(HTMLExporter().from_notebook_node(executed)[0])
    expect_two_viewers(page)
    page.emulate_media(media="print")
    expect(page.locator(".fc-diagram:visible")).to_have_count(10)
    expect(page.locator(".fc-paper pre:visible")).to_have_count(0)


def test_a_myst_nb_book(executed, page, tmp_path):
    nbformat.write(executed, tmp_path / "index.ipynb")
    (tmp_path / "conf.py").write_text('extensions = ["myst_nb"]\nnb_execution_mode = "off"\n')
    subprocess.run([sys.executable, "-m", "sphinx", "-q", ".", "_build"], cwd=tmp_path, check=True)
    page.goto((tmp_path / "_build/index.html").as_uri())
    expect_two_viewers(page)


def test_a_saved_notebook_shows_diagrams_until_it_is_trusted(executed, page, tmp_path):
    nbformat.write(executed, tmp_path / "saved.ipynb")
    with jupyter(tmp_path) as address_of:
        notebook = Notebook(page, address_of("saved"))
        first = page.locator(".freecell-study").first
        # As a trusted notebook in another tab does.
        html = Study.parse(TEXT)._repr_html_()
        page.add_style_tag(content=html.partition("<style>")[2].partition("</style>")[0])
        expect(first.locator("pre:visible")).to_have_count(5)
        expect(first.locator(".fc-diagram:visible")).to_have_count(0)
        expect(first.get_by_text("No card can move.")).to_be_visible()
        expect(first.get_by_text(MARKUP)).to_have_count(2)
        assert "fc-viewer" not in first.inner_text()

        page.evaluate(f"[...{PANEL}.content.model.cells].forEach(cell => cell.trusted = true)")
        notebook.reload()
        notebook.shut_down()
        expect_two_viewers(page)
