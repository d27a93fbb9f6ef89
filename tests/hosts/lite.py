"""A built site, handled as a learner would."""

from tests.browser.board import Board

FIRST_CELL = ".jp-Notebook .jp-CodeCell"


class Site:
    def __init__(self, page, address):
        self.page = page
        self.cell = page.locator(FIRST_CELL).first
        page.goto(address)
        self.wait_until_ready()

    def wait_until_ready(self):
        self.page.wait_for_function(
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

    def reload(self):
        self.page.reload()
        self.wait_until_ready()

    def download(self, name):
        self.page.locator(".jp-DirListing-item", has_text=name).click(button="right")
        with self.page.expect_download() as download:
            self.page.get_by_role("menuitem", name="Download", exact=True).click()
        return download.value.path()
