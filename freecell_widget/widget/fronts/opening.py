"""Open a file, and a link's study: what arrived, and the ways to take it. See js/files/opening.js.

Nothing here replaces the game under way or adds to anyone's work, until they say that it is theirs.
"""

from dataclasses import dataclass
from typing import Literal, TypedDict

from ...base.errors import GameStateError, NotationError, plain_cause
from ...course.classroom.marking import has_a_question
from ...course.lesson import lesson_of, lesson_or_study_in
from ...language.sentences import paragraph, say, say_count
from ...play.dealing import Dealt, Preferences, deal_round
from ...play.round import Round, new_id
from ...play.session import Session
from ...records.journal.text import Written, contents_in, entries_in
from ...records.keeper import Keeper
from ...records.my_studies import MyStudies
from ...records.reading import Reading
from ...records.results import Results
from ...records.saves.save import read_save
from ...solver.slices import Search
from ...study.link import study_in_link
from ...study.study import Study, study_in
from ..commands.playing import claim_win
from ..contract import command, front, silent
from ..downloads import uploaded
from ..file_kinds import kind_of
from ..screen import OVERTAKEN
from ..stack import Cover, Menu, Stack
from .create import write_study

Way = Literal["lesson", "read", "write", "resume", "journal"]


class Arrived(TypedDict):
    title: str
    about: str
    ways: list[Way]  # the likeliest first


@dataclass(eq=False)
class Arrival(Cover):
    content: Study | Round | list[Written] | None
    shown: Arrived

    @property
    def study(self) -> Study:
        if not isinstance(self.content, Study):
            raise GameStateError(OVERTAKEN)
        return self.content


def offer_link(stack: Stack, link: str) -> bool:
    """Inside a change. Returns whether it was meant as a study's link."""
    try:
        if study := study_in_link(link):
            _offer_study(stack, study)
        return study is not None
    except NotationError as error:
        title = say("The link cannot be opened")
        _offer(stack, Arrival(None, {"title": title, "about": plain_cause(error), "ways": []}))
        return True


def _offer_study(stack: Stack, study: Study) -> None:
    chapters = len(study.chapters)
    about = say_count("A study of {count} chapter.", "A study of {count} chapters.", chapters)
    ways: list[Way] = ["lesson", "read", "write"] if has_a_question(study) else ["read", "write"]
    title = study.title or study.chapters[0].title or say("A FreeCell study")
    _offer(stack, Arrival(study, {"title": title, "about": about, "ways": ways}))


@front("arrival", Arrival)
def describe_arrival(arrival: Arrival) -> Arrived:
    return arrival.shown


@front("reading", Reading)
def is_reading() -> bool:
    return True


@command(fresh=False)
def open_file(stack: Stack, keeper: Keeper, *, name: str, data: str) -> None:
    content = uploaded(data)
    try:
        match kind_of(content):
            case "study":
                _offer_study(stack, study_in(content))
            case "lesson":
                stack.tutor.open(lesson_or_study_in(content))
                stack.uncover()
            case "save":
                _offer(stack, _game(read_save(content).saved.round))
            case "journal":
                _offer(stack, _journal(entries_in(content), has_journal=bool(keeper.journal)))
            case None:
                raise NotationError(
                    say("It is not a study, a lesson file, a saved game or a journal.")
                )
    except NotationError as error:
        lead = say("The file {file} cannot be opened.", file=name)
        raise NotationError(paragraph(lead, plain_cause(error))) from None


@command(fresh=False)
def close_arrival(stack: Stack) -> None:
    stack.close(Arrival)


@command(fresh=False)
def play_arrival(arrival: Arrival, stack: Stack, session: Session) -> Search[None]:
    lesson = yield from silent(lesson_of(arrival.study, pages=True))

    def begin() -> None:
        if stack.front is arrival:  # nobody has turned to something else meanwhile
            stack.tutor.open(lesson)
            stack.uncover()

    session.changes.make(begin)


@command(fresh=False)
def read_arrival(arrival: Arrival, stack: Stack, session: Session, keeper: Keeper) -> None:
    if not isinstance(opened := arrival.content, Round):
        opened = deal_round(Preferences(), arrival.study).round
    reading = Reading(session.changes, session.coach, opened)
    keeper.studies.read(reading.round)
    stack.open(reading)


@command(fresh=False)
def stop_reading(stack: Stack) -> None:
    stack.close(Reading)


@command(fresh=False)
def write_on_arrival(arrival: Arrival, stack: Stack, studies: MyStudies) -> None:
    write_study(stack, studies, arrival.study)


@command(fresh=False)
def resume_arrival(arrival: Arrival, stack: Stack, session: Session, results: Results) -> None:
    """Only the game itself comes, and the one that it replaces can be brought back."""
    game, saved = arrival.content, session.saved
    if not (isinstance(game, Round) and "resume" in arrival.shown["ways"]):
        raise GameStateError(OVERTAKEN)
    claim_win(session)
    is_won = {it.game: it.result.won for it in results.entries}
    if game.id in {*(it.id for it in saved.rounds), *is_won}:
        # Another copy of it has gone its own way here. Its moves make no second record.
        game = game._replace(id=new_id(), by_hand=game.by_hand and not is_won.get(game.id))
    session.begin(Dealt(game, saved.preferences))
    stack.uncover()


def _offer(stack: Stack, arrival: Arrival) -> None:
    stack.open(Menu())
    stack.open(arrival)


def _game(game: Round) -> Arrival:
    moves = say_count(
        "A saved game of {count} move.", "A saved game of {count} moves.", game.history.played
    )
    title = say("Deal #{deal}", deal=game.deal) if game.deal else say("A custom position")
    if game.result or game.status in ("won", "timed_out"):
        about = paragraph(moves, say("It has ended."))
        return Arrival(game, {"title": title, "about": about, "ways": ["read"]})
    about = paragraph(moves, say("If it is yours and you go on, it counts in your results."))
    return Arrival(game, {"title": title, "about": about, "ways": ["resume", "read"]})


def _journal(entries: list[Written], *, has_journal: bool) -> Arrival:
    if not any(it.line for it in entries):
        raise NotationError(say("It is a journal, but all its lines are damaged."))
    name = contents_in(entries).name
    title = say("Journal of {name}", name=name) if name else say("A journal with no name")
    about = paragraph(
        None if has_journal else say("This board keeps no journal."),
        say("To mark a learner's work, use Class report, under Create."),
    )
    ways: list[Way] = ["journal"] if has_journal else []
    return Arrival(entries, {"title": title, "about": about, "ways": ways})
