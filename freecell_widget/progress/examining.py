"""Finding out about past games, with no search for what has been found before."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from ..base.errors import NotationError
from ..base.progress_bar import unmonitored_bar
from ..play.results import Result, ResultEntry, history_in_result
from ..records.journal.contents import Contents
from ..records.journal.lines import FindingsEntry
from ..records.stored_results import lines_of
from ..records.tally import scored
from ..solver.slices import Search, finish, with_news
from .findings import Findings, findings_in, fingerprint, read_findings, write_findings

T = TypeVar("T")

LAST_GAMES = 50
MOST_REMEMBERED = 500

_remembered: dict[str, Findings] = {}  # by fingerprint, the oldest first


class PastGame(NamedTuple):
    id: str
    result: Result
    findings: Findings | None = None  # None if its lines were not kept, or are not yet examined
    is_own_win: bool = False


class Examined(NamedTuple):
    games: tuple[PastGame, ...]  # the oldest first
    waiting: int = 0  # how many of them are still to be examined


def examine(
    entries: Sequence[ResultEntry],
    contents: Contents,
    keep: Callable[[FindingsEntry], None] | None = None,
) -> Search[Examined]:
    """The latest game first. Its news is how far it has come.

    `keep` is given the findings that the journal's `contents` lack.
    """
    games = [
        PastGame(it.entry.game, it.entry.result, None, it.is_own_win) for it in scored(entries)
    ]
    waiting = [index for index, game in enumerate(games) if lines_of(game.result)]
    while waiting:
        yield Examined(tuple(games), len(waiting))
        game = games[index := waiting.pop()]
        with suppress(NotationError):  # damaged lines count as lines that were not kept
            games[index] = game._replace(findings=(yield from _find(game, contents, keep)))
    yield (examined := Examined(tuple(games)))
    return examined


def finish_with_a_bar(search: Search[T]) -> T:
    """For a cell. If examining takes a while, a progress bar counts the games."""
    with unmonitored_bar(total=0, unit="game", delay=0.5, miniters=1, leave=False) as bar:

        def show(news: object) -> None:
            assert isinstance(news, Examined)
            bar.total = max(bar.total, bar.n + news.waiting)
            bar.update(bar.total - news.waiting - bar.n)

        return finish(with_news(search, show))


def _find(
    game: PastGame, contents: Contents, keep: Callable[[FindingsEntry], None] | None
) -> Search[Findings | None]:
    mark, stored = fingerprint(game.result), contents.findings_on(game.id) or {}
    is_stored = stored.get("of") == mark
    if (findings := _remembered.get(mark)) is None:
        if (history := history_in_result(game.result)) is None:
            return None
        if is_stored:
            with suppress(ValueError, TypeError):
                findings = read_findings(stored, history)
        if findings is None:
            findings, is_stored = (yield from findings_in(history)), False
        _remembered[mark] = findings
        for oldest in list(_remembered)[:-MOST_REMEMBERED]:
            _remembered.pop(oldest, None)
    if keep and not is_stored:
        keep(FindingsEntry(game.id, write_findings(findings, game.result)))
    return findings
