"""The start menu. js/controls/menu.js draws it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple, TypedDict

from ...course.running.tutor import Tutor
from ...engine.rules import AUTOPLAYS, MAX_CELLS, SUPERMOVES, Rules
from ...language.catalogues import LANGUAGES
from ...play.clock import check_time_limit
from ...play.session import Session
from ...records.results import Results
from ..contract import command, front
from ..stack import Menu, Stack
from ..wins import Daily, describe_daily


class GivenLesson(NamedTuple):
    name: str
    title: str
    done: int
    steps: int
    isOpened: bool  # by the learner, who may take it off the menu


class MenuShown(TypedDict):
    canReturn: bool
    canBringBack: bool
    rules: Rules
    standardRules: Rules
    limit: float | None
    languages: Mapping[str, str]  # each by its own name
    daily: Daily
    maxCells: int
    supermoves: Mapping[str, str]
    autoplays: Mapping[str, str]
    given: list[GivenLesson]
    lessons: list[tuple[str, str, bool]]  # the name, the title, and whether it is finished


@front("menu", Menu)
def describe_menu(stack: Stack, session: Session, tutor: Tutor, results: Results) -> MenuShown:
    preferences, offered = session.saved.preferences, tutor.lessons
    given, opened = tutor.at_the_top, tutor.opened.by_name
    return {
        "canReturn": stack.has_game,
        "canBringBack": session.replaced is not None,
        "rules": preferences.rules,
        "standardRules": Rules(),
        "limit": preferences.time_limit,
        "languages": LANGUAGES,
        "daily": describe_daily(results.entries),
        "maxCells": MAX_CELLS,
        "supermoves": SUPERMOVES,
        "autoplays": AUTOPLAYS,
        "given": [
            GivenLesson(it.name, it.title, work.completed, len(it.steps), it.name in opened)
            for it, work in zip(given, tutor.work_on(given), strict=True)
        ],
        "lessons": [
            (it.name, it.title, work.is_finished)
            for it, work in zip(offered, tutor.work_on(offered), strict=True)
        ],
    }


@command(fresh=False)
def menu(stack: Stack, *, open: bool) -> None:
    stack.set_menu(open)


@command(fresh=False)
def game_options(session: Session, *, rules: Rules, limit: float | None) -> None:
    """For the games that are dealt from now on."""
    saved = session.saved
    chosen = replace(saved.preferences, rules=rules, time_limit=check_time_limit(limit))
    session.adopt(saved._replace(preferences=chosen))


@command(fresh=False)
def remove_lesson(stack: Stack, tutor: Tutor, *, name: str) -> None:
    tutor.remove(name)
    stack.set_menu(True)
