"""Setting up a position, which js/setup/ draws. `open_setup` is the way in."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypedDict

from ...base.errors import GameStateError
from ...coach.drafts import DraftVerdict
from ...coach.filling import fill_in
from ...coach.words.drafts import NO_CARDS, NO_FILLING, left_over_text, verdict_text
from ...engine.cards import SUIT_CARDS, SUITS, as_card
from ...engine.deals import check_deal
from ...engine.draft import Draft
from ...engine.moves import CELLS, COLUMNS, FOUNDATIONS
from ...engine.position import Position
from ...engine.rules import AUTOPLAYS, MAX_CELLS, SUPERMOVES, Rules
from ...language.sentences import paragraph, say
from ...play.dealing import Dealt, deal_round
from ...play.play import Overtaken
from ...play.session import Session
from ...records.drafts import Drafts
from ...solver.efforts import Outlook
from ...study.study import Study, study_of
from ...study.text.tags import Tags
from ...study.tree import Node
from ..commands.playing import replace_game
from ..contract import command, front, silent
from ..stack import Cover, Stack


class Use(NamedTuple):
    """What the position is for: a button's name, and what takes a study that starts there."""

    label: str
    take: Callable[[Study], None]


@dataclass(eq=False)
class Setup(Cover):
    use: Use
    opened_on: Draft


class SetupShown(TypedDict):
    piles: dict[str, str]
    leftOver: list[str]
    filled: list[str]
    marks: list[str]  # the cards that the verdict is about
    outlook: Outlook | Literal["searching"] | None  # None until the cards make a position
    verdict: str
    rules: Rules
    maxCells: int
    supermoves: Mapping[str, str]
    autoplays: Mapping[str, str]
    canUndo: bool
    canRedo: bool
    canFill: bool
    hasPresent: bool
    use: str


def open_setup(stack: Stack, start: int | Position | None, use: Use) -> None:
    """From a deal, a position or an empty table. Call it inside a change."""
    drafts = stack.keeper.drafts
    drafts.begin(_draft_from(stack, drafts, start, stack.session.saved.preferences.rules))
    stack.open(Setup(use, drafts.present))


@front("setup", Setup)
def describe_setup(setup: Setup, stack: Stack, drafts: Drafts) -> SetupShown:
    draft, verdict = drafts.present, drafts.verdict
    home = (SUIT_CARDS[suit][:rank] for suit, rank in zip(SUITS, draft.home_ranks, strict=True))
    piles = {
        **dict(zip(COLUMNS, draft.columns, strict=True)),
        **{cell: (it,) if it else () for cell, it in zip(CELLS, draft.cells, strict=False)},
        **dict(zip(FOUNDATIONS, home, strict=True)),
    }
    is_just_opened = draft is setup.opened_on and drafts.past
    earlier = say("Undo brings back what you were setting up before.") if is_just_opened else ""
    return {
        "piles": {name: "".join(map(str, cards)) for name, cards in piles.items()},
        "leftOver": list(map(str, draft.left_over)),
        "filled": list(map(str, sorted(draft.filled))),
        "marks": list(map(str, verdict.culprits)),
        "outlook": verdict.outlook if draft.position else None,
        "verdict": paragraph(verdict_text(draft, verdict), earlier),
        "rules": draft.rules,
        "maxCells": MAX_CELLS,
        "supermoves": SUPERMOVES,
        "autoplays": AUTOPLAYS,
        "canUndo": bool(drafts.past),
        "canRedo": bool(drafts.undone),
        "canFill": bool(draft.left_over or (draft.filled and verdict.outlook != "winnable")),
        "hasPresent": present_position(stack) is not None,
        "use": setup.use.label,
    }


@command(fresh=False)
def setup_start(
    _: Setup, stack: Stack, drafts: Drafts, *, start: Literal["empty", "present"] | int
) -> None:
    """A number is a deal's."""
    if isinstance(start, int):
        usual = stack.session.saved.preferences.rules.autoplay
        draft = _draft_from(stack, drafts, start, replace(drafts.present.rules, autoplay=usual))
    else:
        position = present_position(stack) if start == "present" else None
        draft = _draft_from(stack, drafts, position, drafts.present.rules)
    drafts.keep(draft)


@command(fresh=False)
def setup_put(_: Setup, drafts: Drafts, *, card: str, to: str | None, depth: int | None) -> None:
    """With no pile to go to, the card goes back to the tray."""
    draft, moved = drafts.present, as_card(card)
    drafts.keep(draft.without(moved) if to is None else draft.put(moved, to, depth))


@command(fresh=False)
def setup_rules(_: Setup, drafts: Drafts, *, rules: Rules) -> None:
    drafts.keep(drafts.present.under(rules))


@command(fresh=False)
def setup_fill(_: Setup, drafts: Drafts, session: Session) -> Generator[None, None, None]:
    draft = drafts.present
    filled = yield from silent(fill_in(draft))

    def apply() -> None:
        if drafts.present is not draft:
            raise Overtaken()
        if filled is None:
            raise GameStateError(NO_FILLING if draft.placed else NO_CARDS)
        drafts.note_verdict(filled.draft, DraftVerdict("winnable"), is_final=True)
        drafts.keep(filled.draft)
        session.changes.touch()

    session.changes.make(apply)


@command(fresh=False)
def setup_undo(_: Setup, drafts: Drafts) -> None:
    drafts.undo()


@command(fresh=False)
def setup_redo(_: Setup, drafts: Drafts) -> None:
    drafts.redo()


@command(fresh=False)
def setup_close(stack: Stack) -> None:
    stack.close(Setup)


@command(fresh=False)
def setup_done(setup: Setup, stack: Stack, drafts: Drafts, *, play: bool) -> None:
    """A position that cannot be won is taken too, since it may be what a teacher wants to show."""
    if (position := drafts.present.position) is None:
        raise GameStateError(left_over_text(drafts.present) if drafts.present.placed else NO_CARDS)
    setup_close(stack)
    try:
        if play:
            _play(stack.session, drafts.deal or position, position.rules)
        else:
            setup.use.take(study_of(Node(position), Tags(drafts.deal)))
    except Exception:
        stack.open(setup)
        raise
    if not play:  # one that was only tried out is still wanted
        drafts.use_up()


def _play(session: Session, start: int | Position, rules: Rules) -> None:
    """Its rules hold for this game only."""
    preferences = session.saved.preferences
    opened = deal_round(preferences, start, None, rules).round
    replace_game(session, Dealt(opened, preferences))


def present_position(stack: Stack) -> Position | None:
    """A pause hides the cards, and a game that is won has none."""
    current = stack.play.round
    is_shown = stack.has_game and not (current.paused or current.position.is_won)
    return current.position if is_shown else None


def _draft_from(stack: Stack, drafts: Drafts, start: int | Position | None, rules: Rules) -> Draft:
    if start is None:
        return Draft.empty(rules)
    if isinstance(start, Position):
        drafts.deals.update(filter(None, [stack.play.round.deal]))
        return Draft.of(start)
    drafts.deals.add(check_deal(start))
    return Draft.of(Position.from_deal(start, rules=rules))
