"""A computer that learners share, with one journal and one autosave."""

from freecell_widget import FreeCell, Journal, puzzles
from tests.widget.page import Page

SHEET = puzzles(3, theme="dig", level=1, seed=1)


class Computer:
    def __init__(self, folder):
        folder.mkdir(exist_ok=True)
        self.folder, self.journal = folder, folder / "journal.jsonl"
        self.open()

    def open(self):
        self.board = FreeCell(
            journal=self.journal, autosave=self.folder / "game.json", lessons=[SHEET]
        )
        self.page = Page(self.board)

    def ask(self, command, **details):
        answer = self.page.ask(command, **details)
        assert "error" not in answer
        return answer.get("data")

    def solve(self, step):
        self.board.start_lesson(SHEET, step=step)
        self.board.play(SHEET.steps[step - 1].solution)

    def begin_game(self, deal):
        self.board.new_game(deal)
        self.board.move("1a")

    def hand_in(self, name, **details):
        return self.ask("hand_in", name=name, **details)["text"]

    def claim(self, *places, **details):
        question = self.ask("work_to_claim", **details)
        claimed = [question["pieces"][it]["id"] for it in places]
        return self.ask("claim_work", claimed=claimed, receipt=question["receipt"], **details)

    def bring(self, *places, **chosen):
        """Returns what it was asked about."""
        if not (question := self.ask("bring_journal_back", **chosen).get("question")):
            return []
        claimed = [question["pieces"][it]["id"] for it in places]
        self.ask("bring_journal_back", claimed=claimed, receipt=question["receipt"], **chosen)
        return [it["what"] for it in question["pieces"]]

    @property
    def work(self):
        return work_in(self.journal)

    @property
    def aside(self):
        return {it.stem: work_in(it) for it in self.folder.glob("journal-set-aside/*")}


def work_in(path):
    journal = Journal(path)
    return [it.step for it in journal.attempts], [it.deal for it in journal.results]
