"""What a built-in step says is true of every answer that it accepts."""

import re
from functools import cache
from itertools import pairwise

import pytest

from freecell_widget import solve
from freecell_widget.course.catalog import find_lesson
from freecell_widget.course.lines import line_of
from tests.coach.play import turns_of
from tests.course import judgement_claims, rules_claims, strategy_claims
from tests.course.answers import Answer, Played, answers
from tests.course.claims import Case
from tests.course.learner import fact
from tests.course.test_lessons import LOST_FROM_THE_START, STEPS

CLAIMS = rules_claims.CLAIMS | strategy_claims.CLAIMS | judgement_claims.CLAIMS


def as_answer(start, notation):
    line = line_of(start, notation)
    befores = [start, *(turn.position for turn in line)]
    return Answer(
        Played(before, turn.move, turn.position)
        for before, turn in zip(befores, line, strict=False)
    )


@cache
def accepted(name):
    """A step with no limit accepts endlessly many. Those with one move to spare stand for them."""
    step = STEPS[name]
    own = as_answer(step.position, step.solution)
    if len(own) > 5:
        return [own]  # a whole ending, of which the step says only that it is won
    return answers(step.position, step.goal, step.max_moves or len(own) + 1)


def sentences_of(step):
    """Each with the wrong try that it is about, if any."""
    texts = [(step.hint, None), (step.explanation, None)]
    texts += [(text, as_answer(step.position, moves)) for moves, text in step.traps]
    return [(it, trap) for text, trap in texts for it in re.split(r"(?<=[.?]) ", text)]


@pytest.mark.parametrize("name", STEPS)
def test_every_sentence_of_the_hint_the_explanation_and_the_traps_holds(name):
    step, unused = STEPS[name], set(CLAIMS[name])
    assert accepted(name)
    for sentence, trap in sentences_of(step):
        found = {words: claim for words, claim in CLAIMS[name].items() if words in sentence}
        assert found, f"No claim is stated for: {sentence}"
        unused -= set(found)
        for claim in found.values():
            for test in claim if isinstance(claim, tuple) else [claim]:
                assert test(Case(step.position, accepted(name), trap)), sentence
    assert not unused


@pytest.mark.parametrize("name", STEPS)
def test_every_answer_is_praised_and_keeps_the_win(name):
    step = STEPS[name]
    for answer in {it.end.key: it for it in accepted(name)}.values():
        turns = turns_of(step.position, [played.move for played in answer])
        verdicts = [fact(step, turns[:n]) for n in range(1, len(turns) + 1)]
        assert [it.state for it in verdicts[:-1]] == ["trying"] * (len(turns) - 1)
        assert (verdicts[-1].state, verdicts[-1].obstacle) == ("done", None)
        assert verdicts[-1].explanation == step.explanation
        is_lost = solve(answer.end, effort="quick").outlook != "winnable"
        assert is_lost == (step in LOST_FROM_THE_START)


def test_a_stage_of_the_whole_game_says_so_if_a_card_may_have_been_put_elsewhere():
    steps = find_lesson("whole-game").steps
    for number, (_, following) in enumerate(pairwise(steps), 1):
        ends = {answer.end.key for answer in accepted(f"whole-game-{number}")}
        assert (ends != {following.position.key}) == ("you put it" in following.text)


def test_after_the_fifth_stage_only_the_card_that_the_sixth_names_may_differ():
    def without_it(position):
        return [[card for card in pile if str(card) != "4C"] for pile in position.columns]

    for answer in accepted("whole-game-5"):
        assert without_it(answer.end) == without_it(STEPS["whole-game-6"].position)
    assert "4♣ on 5♦, wherever you put it" in STEPS["whole-game-6"].text


def test_sending_all_three_spades_home_as_the_guide_says_passes_the_stage():
    step = STEPS["whole-game-6"]
    assert fact(step, "6h 7h dh 16").state == "done"
