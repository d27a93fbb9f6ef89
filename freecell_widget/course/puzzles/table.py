"""The puzzles that scripts/mine_puzzles.py found. The table is read when one is first asked for."""

from functools import cache
from hashlib import blake2b
from pathlib import Path
from string import ascii_letters
from typing import Literal, NamedTuple, get_args

from ...engine.cards import DECK, KING, SUITS, Card, label
from ...engine.position import Position
from ...engine.rules import Rules
from ...engine.text.piles import foundation_tops
from ...engine.words import counted
from ..escape import Escape
from ..goals import EmptyColumn, Home, Win
from ..guided import GuidedStep
from ..routes import GoalTest
from ..step import Step

Theme = Literal["escape", "dig", "column", "finish"]
THEMES: tuple[Theme, ...] = get_args(Theme)
LEVELS = (1, 2, 3, 4, 5)

TABLE_FILE = Path(__file__).with_name("table.txt")
TABLE_HEADER = "version 1: theme|level|deal|piles|card|answer|idea"

_RULES = Rules()
_CARDS = dict(zip(ascii_letters, DECK, strict=True))


class Puzzle(NamedTuple):
    """One line of the table."""

    id: str  # depends on the task alone, so a journal's entry means the same in every release
    theme: Theme
    level: int
    deal: int
    piles: str  # as `piles_code` writes them
    card: str  # the one to get home, in a dig
    answer: str  # one after which the game can be won
    idea: str  # true of every answer

    @property
    def position(self) -> Position:
        *columns, cells = (tuple(map(_CARDS.get, pile)) for pile in self.piles.split("/"))
        lowest = {it.suit: it.rank for code, it in reversed(_CARDS.items()) if code in self.piles}
        tops = foundation_tops([lowest.get(suit, KING + 1) - 1 for suit in SUITS])
        return Position(tuple(tuple(filter(None, it)) for it in columns), cells, tops, _RULES)

    @property
    def step(self) -> Step:
        position, length = self.position, len(self.answer.split())
        goal, task = self._task(position, counted(length, "move"))
        is_escape = self.theme == "escape"
        return GuidedStep(
            position,
            f"Level {self.level}, from deal {self.deal}. {task}",
            goal,
            max_moves=None if is_escape else length,
            explanation=self.idea if is_escape else f"The idea was to {self.idea}.",
            marks=[self.card] if self.card else (),
            _solution=self.answer,
            _puzzle=self.id,
        )

    def _task(self, position: Position, moves: str) -> tuple[GoalTest, str]:
        if self.theme == "escape":
            task = "Of the moves that cannot be played back, only one still wins. Find it."
            return Escape(position), task
        if self.theme == "dig":
            card = Card.parse(self.card)
            return Home(card), f"Get {label(card)} home in {moves}."
        if self.theme == "column":
            return EmptyColumn(), f"Empty a column in {moves}."
        return Win(), f"Win in {moves}. Autoplay's moves do not count."


def piles_code(position: Position) -> str:
    """The columns and then the cells, parted by slashes, with a letter for each card."""
    return "/".join(
        "".join(ascii_letters[DECK.index(card)] if card else "-" for card in pile)
        for pile in (*position.columns, position.cells)
    )


@cache
def all_puzzles() -> dict[str, Puzzle]:
    """By id."""
    header, *lines = TABLE_FILE.read_text(encoding="utf-8").splitlines()
    if header != TABLE_HEADER:
        raise ValueError(f"{TABLE_FILE} must begin with {TABLE_HEADER!r}, not {header!r}.")
    return {puzzle.id: puzzle for puzzle in map(_read_line, lines)}


def puzzle_of(step: Step) -> Puzzle | None:
    """The puzzle that a step is. A teacher may reword it, but another task is no longer that."""
    if not isinstance(step, GuidedStep) or not step._puzzle:
        return None
    if (puzzle := all_puzzles().get(step._puzzle)) is None:
        return None
    tasks = [(it.position, it.goal, it.max_moves) for it in (step, puzzle.step)]
    return puzzle if tasks[0] == tasks[1] else None


def _read_line(line: str) -> Puzzle:
    name, level, deal, piles, card, answer, idea = line.split("|")
    theme = THEMES[THEMES.index(name)]
    digest = blake2b(f"{piles} {card}".encode(), digest_size=4).hexdigest()
    return Puzzle(f"{theme}-{digest}", theme, int(level), int(deal), piles, card, answer, idea)
