"""What Progress says about a player's games."""

from collections.abc import Sequence

from ..coach.losses.blame import Cause
from ..coach.words.ideas import habit_advice
from ..coach.words.losses import blame_text
from ..coach.words.moves import making, moves_counted
from ..coach.words.slips import slip_rule, slip_text
from ..language.sentences import paragraph, say, say_count
from .examining import Examined, PastGame
from .findings import Mistake
from .weakness import (
    GAMES_FOR_A_CAUSE,
    Case,
    Weakness,
    commonest_slip,
    games_by_cause,
    is_wasteful,
    kind_of,
)

# Fewer games than this, in a row or in each half, show no change worth a word.
FEWEST_FOR_A_TREND = 3


def weakness_name(weakness: Weakness) -> str:
    return {
        "last-cell": say("Filling the last free cell"),
        "last-column": say("Filling the last empty column"),
        "trapped-card": say("Parking a card that has no way out"),
        "used-place": say("Taking a place that another card needs"),
        "buried-card": say("Burying a card that you need"),
        "early-home": say("Sending a card home too early"),
        "other": say("Other losing moves"),
        "detours": say("Taking the long way round"),
    }[weakness]


def headline(examined: Examined, weakness: Weakness | None) -> str:
    if examined.waiting:
        return say_count(
            "{count} game is still to be looked at.",
            "{count} games are still to be looked at.",
            examined.waiting,
        )
    if weakness:
        return say("{weakness} has cost you most.", weakness=weakness_name(weakness))
    if len(_own(examined.games)) < GAMES_FOR_A_CAUSE:
        return say("There is too little to go on yet.")
    return say("No one kind of mistake stands out.")


def findings_text(games: Sequence[PastGame], weakness: Weakness | None) -> str:
    """The counts behind the headline."""
    own = _own(games)
    if weakness == "detours":
        return _detours_text(own)
    if weakness:
        return _cause_text(own, weakness)
    if len(own) < GAMES_FOR_A_CAUSE:
        return say_count(
            "It takes {needed} games with moves of your own to see a pattern, "
            "and {count} is on record.",
            "It takes {needed} games with moves of your own to see a pattern, "
            "and {count} are on record.",
            len(own),
            needed=GAMES_FOR_A_CAUSE,
        )
    if not (losing := sum(bool(it.findings and it.findings.losses) for it in own)):
        return say_count(
            "In {count} game, the coach found no move of yours that lost.",
            "In {count} games, the coach found no move of yours that lost.",
            len(own),
        )
    return say_count(
        "The coach found a losing move in {losing} of {count} game.",
        "The coach found a losing move in {losing} of {count} games.",
        len(own),
        losing=losing,
    )


def advice_text(games: Sequence[PastGame], weakness: Weakness | None) -> str:
    if weakness in (None, "detours") and (commonest := commonest_slip(games)):
        kind, times = commonest
        return paragraph(
            say("One reason for slow moves came up most, {times} times.", times=times),
            slip_rule(kind),
        )
    if weakness == "detours":
        return say("Before you move a card, know where it will go next.")
    return habit_advice(weakness) if weakness else ""


def record_text(games: Sequence[PastGame]) -> str:
    """Wins, and games that were given up too soon."""
    if not games:
        return say("Finish a game, or deal another, and it will show here.")
    won = sum(game.result.won for game in games)
    total = (
        say("You won {won} of your last {count} games.", won=won, count=len(games))
        if len(games) > 1
        else (say("You won your last game.") if won else say("You did not win your last game."))
    )
    half = len(games) // 2
    early, late = (sum(it.is_own_win for it in part) for part in halves(games))
    rise = say(
        "Your wins are up: {early} in the first {count} games, and {late} in the last {count}.",
        late=late,
        early=early,
        count=half,
    )
    given_up = sum(
        bool(it.result.outcome == "abandoned" and it.findings and it.findings.ends_winnable)
        for it in _own(games)
    )
    too_soon = say_count(
        "You left {count} game that could still be won.",
        "You left {count} games that could still be won.",
        given_up,
    )
    has_risen = half >= FEWEST_FOR_A_TREND and late > early
    return paragraph(total, rise if has_risen else None, too_soon if given_up else None)


def halves(games: Sequence[PastGame]) -> tuple[Sequence[PastGame], Sequence[PastGame]]:
    """The first and the latest, equally many."""
    half = len(games) // 2
    return games[:half], games[len(games) - half :]


def game_title(game: PastGame) -> str:
    deal = game.result.deal
    return say("Your own position") if deal is None else say("Deal #{deal}", deal=deal)


def case_title(case: Case) -> str:
    return say("{game}, move {number}", game=game_title(case.game), number=case.mistake.number)


def mistake_text(mistake: Mistake) -> str:
    """What went wrong. It does not give away what was better, which is left for practice."""
    if mistake.slow:
        found = say(
            "Your play from here may have cost {moves}.",
            moves=moves_counted(mistake.saved),
        )
        return paragraph(found, mistake.slip and slip_text(mistake.slip))
    if mistake.blame is None:
        took = moves_counted(len(mistake.played))
        if not mistake.better:
            return say("From here you took {moves} to come back to the same place.", moves=took)
        needed = moves_counted(len(mistake.better))
        return say("From here you took {moves} to do what takes {fewer}.", moves=took, fewer=needed)
    return paragraph(
        say("{move} lost the game.", move=making(mistake.position, mistake.played[0].move)),
        blame_text(mistake.blame),
        say("You took it back.") if mistake.is_undone else None,
    )


def _own(games: Sequence[PastGame]) -> list[PastGame]:
    """Those that have something to say about the player. A loss may be all that was their own."""
    return [it for it in games if it.findings and (it.findings.own_moves or it.findings.losses)]


def _cause_text(own: Sequence[PastGame], cause: Cause) -> str:
    numbers = games_by_cause(own)[cause]
    losses = [it for game in own if game.findings for it in game.findings.losses]
    moves = [loss for loss in losses if kind_of(loss) == cause]
    undone, since = sum(move.is_undone for move in moves), len(own) - 1 - numbers[-1]
    return paragraph(
        say(
            "It turned a game that you could win into a lost one in {some} of {count} games.",
            some=len(numbers),
            count=len(own),
        ),
        say(
            "It accounts for {some} of your {count} losing moves.",
            some=len(moves),
            count=len(losses),
        )
        if len(losses) > len(moves)
        else say("All {count} of your losing moves were of this kind.", count=len(moves)),
        say_count(
            "You took back {count} such move, and it counts too.",
            "You took back {count} such moves, and they count too.",
            undone,
        )
        if undone
        else None,
        say("It has not happened in your last {count} games.", count=since)
        if since >= FEWEST_FOR_A_TREND
        else None,
    )


def _detours_text(own: Sequence[PastGame]) -> str:
    wasteful = [it.findings for it in own if it.findings and is_wasteful(it.findings)]
    return say(
        "In {some} of {count} games, a tenth or more of your moves were not needed. "
        "In those games, the quicker ways that the coach found save {saved} of your {moves} moves.",
        some=len(wasteful),
        count=len(own),
        saved=sum(it.saved for it in wasteful),
        moves=sum(it.own_moves for it in wasteful),
    )
