"""A review's remarks on moves. Each tells what happened apart from what was better."""

from typing import NamedTuple

from ...engine.cards import Card
from ...engine.moves import CELLS
from ...engine.position import Position
from ...language.sentences import all_of, paragraph, say
from ..lines import Line, positions_of
from ..losses.blame import culprits
from ..reasons.reading import reasons_for, reasons_to_play
from ..reviews.costs import Slow
from ..reviews.mistakes import ProvenLoss
from ..reviews.narrow import Narrow
from ..reviews.reviewed import Reviewed
from ..reviews.shortcuts import Shortcut, Waste, waste_in
from .losses import loss_text
from .moves import few_or_count, in_words, making, move_named, moves_counted
from .reasons import reasons_text
from .slips import instead_text, slip_text

# A better line, or a list of needless moves, is spelt out up to this length.
LONGEST_SPELT = 3


class Remark(NamedTuple):
    finding: str
    answer: str  # a player who wants to practise does not read this first
    marks: tuple[Card, ...] = ()  # the cards that the finding is about


def loss_remark(loss: ProvenLoss) -> Remark:
    places = {"number": len(loss.turns), "move": move_named(loss.before, loss.turns[-1].move)}
    if loss.is_undone:
        verdict = say("Move {number} ({move}) lost the game, and you took it back.", **places)
    else:
        verdict = say("Move {number} ({move}) lost the game.", **places)
    excuse = say("It was given to you, so it does not count against you.") if loss.is_given else ""
    better = say("{move} would have kept the win.", move=making(loss.before, loss.win[0].move))
    return Remark(
        paragraph(verdict, loss_text(loss.blame, loss.obstacle), excuse),
        paragraph(better, reasons_text(reasons_to_play(loss.before, loss.win))),
        culprits(loss.blame, loss.obstacle),
    )


def narrow_remark(reviewed: Reviewed, narrow: Narrow) -> Remark:
    before, after = reviewed.positions[narrow.number - 1 : narrow.number + 1]
    places = {
        "number": narrow.number,
        "move": move_named(before, reviewed.turns[narrow.number - 1].move),
        "wins": narrow.wins_before,
        "moves": narrow.moves_before,
    }
    finding = paragraph(
        say("Move {number} ({move}) left you a narrow path.", **places),
        say("Before it, {wins} of {moves} moves kept the win.", **places)
        if narrow.is_exact
        else say("Before it, at least {wins} of {moves} moves kept the win.", **places),
        say(
            "After it, only {wins} of {moves} did.",
            wins=narrow.wins_after,
            moves=narrow.moves_after,
        ),
    )
    if narrow.win[0].position.key == after.key:
        return Remark(finding, "")
    other = say("{move} keeps the win too.", move=making(before, narrow.win[0].move))
    return Remark(finding, paragraph(other, reasons_text(reasons_to_play(before, narrow.win))))


def shortcut_remark(reviewed: Reviewed, shortcut: Shortcut) -> Remark:
    begin, end, line, _ = shortcut
    if not line:
        return Remark(_round_trip(reviewed, begin, end), "")
    waste = waste_in(reviewed, shortcut)
    if 0 < len(waste.left_out) <= LONGEST_SPELT:
        needless = all_of(_numbered(reviewed, number) for number in waste.left_out)
        answer: str = say("You could have left out {moves}.", moves=needless)
    else:
        answer = paragraph(_waste_text(waste), _other_way(reviewed.positions[begin], line))
    return Remark(_saving(shortcut), answer)


def slow_remark(reviewed: Reviewed, slow: Slow) -> Remark:
    start, slip, win = reviewed.positions[slow.begin], slow.slip(reviewed), slow.win
    begins = say("The quicker way starts with {move}.", move=move_named(start, win[0].move))
    goes_on = slip and instead_text(slip, start)
    answer = paragraph(begins, goes_on or reasons_text(reasons_for(start, win)))
    if slip is None:
        return Remark(_cost(reviewed, slow), answer)
    return Remark(paragraph(_cost(reviewed, slow), slip_text(slip)), answer, slip.cards)


def _cost(reviewed: Reviewed, slow: Slow) -> str:
    """Both lengths count the whole game, as the chart does."""
    begin, end, before = slow.begin, slow.end, slow.begin + len(slow.win)
    places = {"cost": moves_counted(slow.cost), "before": before, "after": before + slow.cost}
    if end == begin + 1:
        move = move_named(reviewed.positions[begin], reviewed.turns[begin].move)
        places["span"] = say("Move {number} ({move})", number=end, move=move)
    else:
        places["span"] = _span(begin, end)
    if slow.is_proven:
        return say(
            "{span} cost at least {cost}: you could have won in {before}, "
            "and after that the shortest win takes {after}.",
            **places,
        )
    return say(
        "{span} may have cost {cost}: the best win found went from {before} to {after}.", **places
    )


def _round_trip(reviewed: Reviewed, begin: int, end: int) -> str:
    if end > begin + 1:
        return say(
            "{span} came back to where they began, so they were not needed.", span=_span(begin, end)
        )
    move = reviewed.turns[begin].move
    places = {"number": end, "move": move_named(reviewed.positions[begin], move)}
    if move.target in CELLS:
        return say("Move {number} ({move}) only traded one cell for another.", **places)
    return say("Move {number} ({move}) only traded one column for another.", **places)


def _saving(shortcut: Shortcut) -> str:
    begin, end, line, is_shortest_win = shortcut
    places = {"span": _span(begin, end), "took": end - begin, "fewer": len(line)}
    if is_shortest_win:
        return say(
            "{span} finished the game in {took} moves, "
            "but the shortest win from there takes {fewer}.",
            **places,
        )
    if line[-1].position.is_won:
        return say(
            "{span} finished the game in {took} moves, but it can be done in {fewer}.", **places
        )
    if len(line) == 1:
        return say("{span} could have been one move.", **places)
    return say("{span} could have been {number} moves.", number=in_words(len(line)), **places)


def _span(begin: int, end: int) -> str:
    if end == begin + 2:
        return say("Moves {first} and {last}", first=begin + 1, last=end)
    return say("Moves {first} to {last}", first=begin + 1, last=end)


def _numbered(reviewed: Reviewed, number: int) -> str:
    move = move_named(reviewed.positions[number - 1], reviewed.turns[number - 1].move)
    return say("move {number} ({move})", number=number, move=move)


def _waste_text(waste: Waste) -> str:
    if len(waste.sent_home) > len(waste.parked):
        return say("You could have left {cards} to autoplay.", cards=few_or_count(waste.sent_home))
    if waste.parked:
        return say("You did not need to park {cards}.", cards=few_or_count(waste.parked))
    return ""


def _other_way(start: Position, line: Line) -> str:
    steps = zip(positions_of(start, line), line, strict=False)
    match [move_named(before, turn.move) for before, turn in steps]:
        case [move]:
            return say("The quicker way is {move}.", move=move)
        case [first, second]:
            return say("The quicker way is {first}, then {second}.", first=first, second=second)
        case [first, second, third]:
            return say(
                "The quicker way is {first}, then {second}, then {third}.",
                first=first,
                second=second,
                third=third,
            )
    return say("The quicker way starts with {move}.", move=move_named(start, line[0].move))
