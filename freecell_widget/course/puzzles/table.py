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
from ...language.sentences import paragraph, say, say_count
from ..goals.base import BaseGoal
from ..goals.escape import Escape
from ..goals.measured import AtHome, EmptyColumn, Win
from ..step import Step
from .ideas import PuzzleIdea, ideas_text, read_idea

Theme = Literal["escape", "dig", "column", "finish"]
THEMES: tuple[Theme, ...] = get_args(Theme)
LEVELS = (1, 2, 3, 4, 5)

TABLE_FILE = Path(__file__).with_name("table.txt")
TABLE_HEADER = "version 2: theme|level|deal|piles|card|answer|ideas"

_RULES = Rules()
_CARDS = dict(zip(ascii_letters, DECK, strict=True))
_CODES = {card: code for code, card in _CARDS.items()}


class Puzzle(NamedTuple):
    """One line of the table."""

    id: str  # depends on the task alone, so a journal's entry means the same in every release
    theme: Theme
    level: int
    deal: int
    piles: str  # as `piles_code` writes them
    card: str  # the one to get home, in a dig
    answer: str  # one after which the game can be won
    idea_codes: str

    @property
    def ideas(self) -> list[PuzzleIdea]:
        """They are true of every answer."""
        return [read_idea(code) for code in self.idea_codes.split()]

    @property
    def position(self) -> Position:
        *columns, cells = (tuple(map(_CARDS.get, pile)) for pile in self.piles.split("/"))
        lowest = {it.suit: it.rank for code, it in reversed(_CARDS.items()) if code in self.piles}
        tops = foundation_tops([lowest.get(suit, KING + 1) - 1 for suit in SUITS])
        return Position(tuple(tuple(filter(None, it)) for it in columns), cells, tops, _RULES)

    @property
    def max_moves(self) -> int | None:
        return None if self.theme == "escape" else len(self.answer.split())

    @property
    def step(self) -> Step:
        position = self.position
        source = say("Level {level}, from deal {deal}.", level=self.level, deal=self.deal)
        return Step(
            position,
            paragraph(source, self._task()),
            self.goal(position),
            max_moves=self.max_moves,
            explanation=ideas_text(self.ideas),
            marks=[self.card] if self.card else (),
            solution=self.answer,
        )

    def goal(self, start: Position) -> BaseGoal:
        if self.theme == "dig":
            return AtHome(Card.parse(self.card))
        return {"escape": Escape(start), "column": EmptyColumn(), "finish": Win()}[self.theme]

    def _task(self) -> str:
        if self.max_moves is None:
            return say(
                "Careful: several moves here lose the game. Find a way forward that still lets you "
                "win. A move that you could simply play back again does not count."
            )
        if self.theme == "dig":
            return say_count(
                "Get {card} home in {count} move.",
                "Get {card} home in {count} moves.",
                self.max_moves,
                card=label(Card.parse(self.card)),
            )
        if self.theme == "column":
            return say_count(
                "Empty a column in {count} move.",
                "Empty a column in {count} moves.",
                self.max_moves,
            )
        return say_count(
            "Win in {count} move. Autoplay's moves do not count.",
            "Win in {count} moves. Autoplay's moves do not count.",
            self.max_moves,
        )


def piles_code(position: Position) -> str:
    """The columns and then the cells, parted by slashes, with a letter for each card."""
    return "/".join(
        "".join(_CODES[card] if card else "-" for card in pile)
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
    if not step.solution or step.position.rules != _RULES:
        return None
    for puzzle in _by_piles().get(piles_code(step.position), ()):
        if (puzzle.goal(step.position), puzzle.max_moves) == (step.goal, step.max_moves):
            return puzzle
    return None


def puzzle_id(step: Step) -> str | None:
    """The id that a step has as a puzzle, even if only an earlier release's table held it."""
    piles = piles_code(step.position)
    match step.goal if step.position.rules == _RULES else None:
        case Escape(start) if start == step.position:
            return _id("escape", piles)
        case AtHome(card):
            return _id("dig", piles, str(card))
        case EmptyColumn():
            return _id("column", piles)
        case Win():
            return _id("finish", piles)
    return None


@cache
def _by_piles() -> dict[str, list[Puzzle]]:
    found: dict[str, list[Puzzle]] = {}
    for puzzle in all_puzzles().values():
        found.setdefault(puzzle.piles, []).append(puzzle)
    return found


def _read_line(line: str) -> Puzzle:
    name, level, deal, piles, card, answer, ideas = line.split("|")
    theme = THEMES[THEMES.index(name)]
    return Puzzle(_id(theme, piles, card), theme, int(level), int(deal), piles, card, answer, ideas)


def _id(theme: Theme, piles: str, card: str = "") -> str:
    digest = blake2b(f"{piles} {card}".encode(), digest_size=4).hexdigest()
    return f"{theme}-{digest}"
