"""A built site, handled as a learner would."""

import re

from playwright.sync_api import expect

from tests.browser.board import Board


FINISHED = re.compile(r"\[\d+\]")


class Site:
    def __init__(self, page, address):
        self.page = page
        page.goto(address)
        self.wait_until_ready()

    def wait_until_ready(self):
        expect(self.page.locator(".jp-Notebook .jp-CodeCell").first).to_be_visible()
        expect(self.page.locator(".jp-StatusBar-Widget").get_by_text("| Idle")).to_be_visible()

    def run(self, source=None):
        """Run the first code cell, with `source` in place of its own. Returns its outputs."""
        cell = self.page.locator(".jp-Notebook .jp-CodeCell").first
        prompt = cell.locator(".jp-InputPrompt")
        cell.locator(".cm-content").click()
        if source:
            cell.locator(".cm-content").fill(source)
        prompt.evaluate("prompt => prompt.textContent = ''")
        self.page.keyboard.press("Control+Enter")
        expect(prompt).to_have_text(FINISHED)
        outputs = cell.locator(".jp-OutputArea")
        problems = outputs.locator('[data-mime-type="application/vnd.jupyter.stderr"]')
        assert problems.all_inner_texts() == []
        return outputs

    def show(self, source=None):
        return Board(self.run(source))

    def reload(self):
        self.page.reload()
        self.wait_until_ready()
