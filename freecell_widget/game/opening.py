"""What a game opens with: the deal that was asked for, or else the game in its autosave."""

from collections.abc import Mapping
from pathlib import Path

from ..base.files import FilePath, full_path
from ..base.warnings import warn
from ..base.words import listed
from ..engine.position import Position
from ..engine.rules import Rules
from ..play.dealing import Preferences, deal_round
from ..play.history import goes_on_from
from ..play.round import Round
from ..play.session import Saved
from ..records.handover import hand_over_autosave
from ..records.journal.logbook import JournalWriter
from ..records.keeper import leave_games_in
from ..records.kept_studies import version_of
from ..records.saves.autosave import Autosave
from ..records.saves.save import Save
from ..study.study import Study


def opening(
    deal: int | Position | Study | None,
    difficulty: str | None,
    rules: Rules | None,
    time_limit: float | None,
    autosave: FilePath | None,
    journal: FilePath | None,
) -> tuple[Saved, Autosave | None, JournalWriter | None, bool]:
    dealt = deal_round(Preferences(), deal, difficulty, rules, time_limit)
    if autosave is not None and journal is not None:
        check_is_no_journal(full_path(autosave), full_path(journal))
    for path in (autosave, journal):
        if path is not None:
            leave_games_in(full_path(path))
    writer = None if journal is None else JournalWriter(full_path(journal))
    saver = None if autosave is None else Autosave(full_path(autosave))
    is_handed_over = bool(saver and writer and hand_over_autosave(saver, writer, dealt))
    found = saver.found.saved if saver and saver.found else None
    if saver and saver.found and _gives_way(saver.found, dealt.round, writer):
        found = saver.found.saved.after(dealt)
    asked = {"deal": deal, "level": difficulty, "rules": rules, "time limit": time_limit}
    if isinstance(deal, Study):
        asked["study"] = asked.pop("deal")
    if saver and found and (unmet := _unmet_wishes(asked, dealt.round, found.round)):
        holds = f"deal {found.round.deal}" if found.round.deal else "a game"
        warn(
            f"{saver.path.name} holds {holds}, which goes on in place of the "
            f"{listed(unmet)} asked for. To replace it, call new_game(...)."
        )
    saved = found or Saved(*dealt, is_chosen=False)
    if any(wish is not None for wish in asked.values()):
        saved = saved._replace(is_chosen=True)
    return saved, saver, writer, is_handed_over


def check_is_no_journal(save: Path, journal: Path) -> None:
    if save == journal:
        raise ValueError(f"{save.name} is this game's journal. Save the game under another name.")


def _gives_way(save: Save, wanted: Round, journal: JournalWriter | None) -> bool:
    """Whether the save holds only a study as it was opened, and another study is asked for."""
    held = save.saved.round
    are_studies = held.history.main_line == wanted.history.main_line == "opened"
    if not (are_studies and held.history.is_annotated) or goes_on_from(
        held.history, wanted.history
    ):
        return False
    version = version_of(str(held.study))
    return not (save.outdated or (journal and journal.contents.studies.is_an_edit(version)))


def _unmet_wishes(asked: Mapping[str, object], wanted: Round, found: Round) -> list[str]:
    differs = {
        "deal": wanted.start.columns != found.start.columns,
        "study": not goes_on_from(found.history, wanted.history),
        "level": wanted.difficulty != found.difficulty,
        "rules": wanted.start.rules != found.start.rules,
        "time limit": wanted.time_limit != found.time_limit,
    }
    return [name for name, value in asked.items() if value is not None and differs[name]]
