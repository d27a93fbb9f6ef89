"""The list of a person's studies, and what can be done to a whole one."""

from collections.abc import Callable
from datetime import datetime
from itertools import count
from typing import NamedTuple

from ..base.errors import GameStateError
from ..language.catalogues import translated
from ..language.sentences import say
from ..play.round import new_id
from ..study.comments import tidy
from ..study.study import Study, chapters_of, stored_study, study_with
from ..study.text.chapters import title_in
from .kept_studies import StudyText, version_of
from .study_keeper import StudyKeeper


class Listed(NamedTuple):
    version: str
    title: str
    when: datetime  # of its latest change
    study: StudyText


class MyStudies:
    """A study is named by its version, so one that has changed elsewhere is left alone."""

    def __init__(self, keeper: StudyKeeper, language: str) -> None:
        self._keeper, self._language = keeper, language

    @property
    def listed(self) -> list[Listed]:
        """The newest first."""
        return [
            Listed(version_of(it.text), title_in(it.text), when, it)
            for when, it in reversed(self._keeper.all())
        ]

    def find(self, version: str) -> StudyText:
        if (found := next((it for it in self.listed if it.version == version), None)) is None:
            raise GameStateError(say("That study has been changed or deleted meanwhile."))
        return found.study

    def add(self, study: Study) -> StudyText:
        """With a title if it has none. One that is in the list already stays as it is."""
        if not study.title:
            study = _titled(study, self._unused(lambda it: say("Study {number}", number=it)))
        if same := next((it.study for it in self.listed if it.study.text == str(study)), None):
            return same
        self._keeper.replace(None, kept := StudyText(new_id(), str(study)))
        return kept

    def rename(self, version: str, title: str) -> None:
        old = self.find(version)
        if not tidy(title):
            raise GameStateError(say("Give the study a title."))
        text = str(_titled(stored_study(old.text), tidy(title)))
        if text == old.text:
            return
        if any(it.study.text == text for it in self.listed):
            raise GameStateError(say("A study just like this one has that title. Choose another."))
        self._keeper.replace(old, old._replace(text=text))

    def copy(self, version: str) -> None:
        study = stored_study(self.find(version).text)

        def title(number: int) -> str:
            if number == 1:
                return say("{title} (copy)", title=study.title)
            return say("{title} (copy {number})", title=study.title, number=number)

        self.add(_titled(study, self._unused(title)))

    def delete(self, version: str) -> None:
        self._keeper.replace(study := self.find(version), None)
        self._keeper.deleted.append(study)

    @property
    def deleted(self) -> list[tuple[str, str]]:
        """The version and the title of each that can be brought back, the latest first."""
        return [(version_of(it.text), title_in(it.text)) for it in self._keeper.deleted[::-1]]

    def bring_back(self, version: str) -> None:
        for study in [it for it in self._keeper.deleted if version_of(it.text) == version]:
            self._keeper.replace(None, study)
            self._keeper.deleted.remove(study)

    def _unused(self, title: Callable[[int], str]) -> str:
        used = {it.title for it in self.listed} | {title for _, title in self.deleted}
        titles = (tidy(translated(title(number), self._language)) for number in count(1))
        return next(it for it in titles if it not in used)


def _titled(study: Study, title: str) -> Study:
    return study_with(title, chapters_of(study))
