"""What is said of an escape is true of every way out, and of those that shuffle first too."""

import re

import pytest

from freecell_widget import Game, Lesson
from freecell_widget.course.judging.verdicts import GoodStart, Shuffled
from freecell_widget.course.mistakes import loss_step
from freecell_widget.course.puzzles.table import all_puzzles
from freecell_widget.course.step import solution_of
from freecell_widget.engine.cards import label
from tests.coach.play import turns_of
from tests.course.answers import can_be_played_back, ways_out
from tests.course.learner import fact, said
from tests.course.puzzle_proofs import is_winnable
from tests.course.test_lessons import STEPS

pytestmark = pytest.mark.usefixtures("sped_up")

MOST_SHUFFLES = 2
ESCAPES = [it for it in all_puzzles().values() if it.theme == "escape"]
CASES = {name: STEPS[name] for name in ("lost-games-2", "lost-games-4")}
CASES |= {it.id: it.step for it in ESCAPES[:4]}


def practice(start, moves):
    game = Game(start)
    game.play(moves)
    return Lesson.from_review(game.review()).steps[0]


def check_words(step, answer):
    turns = turns_of(step.position, [played.move for played in answer])
    found, (own, rest) = fact(step, turns), said(step, turns).split("\n")
    assert (found.state, found.own_move.move) == ("done", answer[-1].move)
    assert re.match(f"Well done. (Moving|Sending) {label(answer[-1].move.cards[0])} ", own)
    assert rest.endswith(step.explanation)
    (way,) = solution_of(step)
    is_the_same = answer[-1].move.cards[0] == way.move.cards[0]
    assert found.other_way or is_the_same
    assert rest.startswith("Another way out") == bool(found.other_way)
    if found.other_way:
        assert found.other_way.line == (way,)
        assert way.position.key != answer.end.key


@pytest.mark.parametrize("step", CASES.values(), ids=CASES)
def test_each_way_out_is_told_in_its_own_words(step):
    # Many shuffles lead to the same last move, so the quickest way to each stands for the others.
    by_last_move = {}
    for answer in ways_out(step.position, MOST_SHUFFLES):
        if answer.moves[-1] not in by_last_move and step.goal(answer.end):
            assert is_winnable(answer.end)
            by_last_move[answer.moves[-1]] = answer
    assert by_last_move
    for answer in by_last_move.values():
        check_words(step, answer)


def test_the_escape_from_deal_3146_has_another_way_out_after_two_shuffles():
    step = next(it for it in ESCAPES if it.deal == 3146).step
    answer = next(it for it in ways_out(step.position, 2) if it.moves[-1] == "4D>5S")
    assert len(answer) > 1
    check_words(step, answer)
    text = said(step, turns_of(step.position, [played.move for played in answer]))
    assert text.startswith("Well done. Moving 4♦ onto 5♠ keeps the win.")
    assert "Another way out, from the start, was to play 5♥ 4♣ onto 6♠." in text


def test_no_escape_says_that_it_has_only_one_way_out():
    for step in (*CASES.values(), *(it.step for it in ESCAPES[::20])):
        assert not re.search("only one|the one (move|way)", f"{step.text} {step.explanation}", re.I)


def test_practice_says_why_the_answer_works_apart_from_what_went_wrong():
    step = practice(1, "6a 6b 4b 4c 4d")
    column = next(n for n, it in enumerate(step.position.columns, 1) if str(it[-1]) == "2H")
    own, rest = said(step, f"{column}d").split("\n")
    assert own.startswith("Well done. Moving 2♥ to a free cell keeps the win. That ")
    assert "lost" not in own
    assert "In your game: Move 5 (10♥ to a free cell) lost the game." in rest


def test_a_reversible_move_that_the_review_gave_is_a_good_start():
    start = STEPS["lost-games-4"].position
    win = turns_of(start, "16 3d")
    assert can_be_played_back(start, win[0].position)
    step = loss_step(start, win, 9, None)
    assert fact(step, "16") == GoodStart(1)
    assert re.match("That is a good start. .* one more move is needed", said(step, "16"))
    assert fact(step, "16 61") == fact(step, "1d") == Shuffled()
