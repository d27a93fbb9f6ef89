"""A board or an autosave may still hold games when its journal goes to another learner."""

from collections.abc import Iterable

from ..base.warnings import warn
from ..play.dealing import Dealt
from ..play.round import Round
from ..play.session import Saved
from .journal.file import JournalFile
from .journal.lines import HandoverEntry, JournalEntry, JournalLine, write_line
from .journal.logbook import JournalWriter
from .journal.set_aside import set_aside, set_aside_after
from .journal.text import entries_in
from .kept_studies import StudyEntry, StudyText, version_of
from .saves.autosave import Autosave
from .saves.save import Save


def has_changed_hands(journal: JournalWriter, since: str | None) -> bool:
    """A journal that was deleted has no handover, and stays its learner's."""
    return journal.last_read.handover not in (None, since)


def earlier_games(journal: JournalWriter, saved: Saved, *others: Round) -> set[str]:
    """The ids of those that were begun, and that the journal's new learner has not claimed."""
    begun = (it for it in (*saved.rounds, *others) if it.move_count or it.history.is_annotated)
    games = {*(it.origin for it in begun), *(it.game for it in saved.past)}
    return {game for game in games if not journal.last_read.has_game(game)}


def set_games_aside(
    journal: JournalWriter,
    since: str | None,
    games: set[str],
    saved: Saved,
    studies: Iterable[StudyText] = (),
) -> None:
    """The earlier learner gets these games, in case their journal lacks any."""
    path, known = set_aside_after(journal.path, since)
    entries: list[JournalEntry] = [
        it for it in saved.entries if it.game in games and known.lacks(it)
    ]
    if saved.round.id in games and saved.round.in_progress:
        entries.append(saved.round.result_as("abandoned"))
    entries += (
        StudyEntry(game, version_of(text), known.studies.latest_on(game), text)
        for game, text in studies
        if version_of(text) not in known.studies
    )
    if entries and since and not path:  # so that more of that learner's work finds the new file
        entries.append(HandoverEntry(since))
    data = b"".join(write_line(JournalLine(journal.now(), it)) for it in entries)
    if path:
        JournalFile(path, warn).append([data])
    elif data:
        set_aside(journal.path, entries_in(data))


def without(games: set[str], saved: Saved, fresh: Dealt | None) -> Saved:
    past = tuple(it for it in saved.past if it.game not in games)
    return (
        Saved(*fresh, past, is_chosen=False) if fresh else saved._replace(past=past, replaced=None)
    )


def hand_over_autosave(autosave: Autosave, journal: JournalWriter, fresh: Dealt) -> bool:
    """As it is opened. Returns whether it set any game aside. An OSError changes nothing."""
    if autosave.found and has_changed_hands(journal, autosave.found.handover):
        saved, since, studies, *_ = autosave.found
        games = earlier_games(journal, saved)
        set_games_aside(journal, since, games, saved, [*studies, *words_in(games, saved.rounds)])
        saved = without(games, saved, fresh if saved.round.origin in games else None)
        autosave.found = Save(saved, journal.last_read.handover)
        autosave.try_to_write(autosave.found, claims=True)
        return bool(games)
    return False


def words_in(games: set[str], rounds: Iterable[Round]) -> list[StudyText]:
    written = (it for it in rounds if it.origin in games and it.history.is_annotated)
    return [StudyText(it.origin, str(it.study)) for it in written]
