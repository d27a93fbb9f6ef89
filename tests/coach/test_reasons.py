"""Every reason for every hint is true of the game that follows it."""

from dataclasses import replace
from typing import get_args

import pytest
from hypothesis import assume, given, settings

from freecell_widget import Card, Position, Rules, lessons
from freecell_widget.coach.coach import Coach
from freecell_widget.coach.ideas import Idea, idea_in
from freecell_widget.coach.lines import positions_of
from freecell_widget.coach.reasons import facts
from freecell_widget.coach.reasons.reading import reasons_for, reasons_to_play
from freecell_widget.coach.words.hints import hint_text
from freecell_widget.coach.words.moves import instruction
from freecell_widget.coach.words.reasons import why
from freecell_widget.engine.cards import builds_on
from freecell_widget.solver.slices import finish
from freecell_widget.solver.solve import search
from tests.coach.claims import CHECKS, Witness
from tests.coach.obstacles import cover, tops
from tests.coach.play import follow_hints, turns_of
from tests.support import positions, wander

pytestmark = pytest.mark.usefixtures("sped_up")


def checked_hints(start, coach=None):
    """For each hint of a game: its position, the line from there, and its reasons, all checked."""
    plan = finish((coach or Coach()).find(start))
    line, aims = plan.line, plan.aims
    seen, moves, game = positions_of(start, line), [turn.move for turn in line], []
    assert seen[-1].is_won
    for n, move in enumerate(moves):
        reasons, after = reasons_to_play(seen[n], line[n:], aims[n].named), seen[n + 1]
        dug = reasons[0]
        if isinstance(dug, facts.Reaches) and not dug.is_uncovered:
            in_its_column = set(aims[n].named) & set(after.pile(move.source))
            assert not in_its_column or dug.card in in_its_column, (aims[n], dug)
        kinds = Witness(seen[n:], moves[n:]).check(reasons)
        if move.cards[0] in after.cells:
            ways_out = [getattr(it, "event", getattr(it, "release", None)) for it in reasons]
            assert move.cards in [event.cards for event in ways_out if event], reasons
        assert (facts.TakesLastCell in kinds) == (all(after.cells) and not all(seen[n].cells))
        game.append((seen[n], line[n:], reasons))
    return game


@pytest.fixture(scope="module")
def games():
    return [checked_hints(Position.from_deal(deal)) for deal in (*range(1, 150), 24006)]


@pytest.fixture(scope="module")
def hints(games):
    by_hand = [Position.from_deal(deal, rules=Rules(autoplay="off")) for deal in range(1, 11)]
    # Deal 617 is one of the few on which hints take the last cell.
    others = list(map(checked_hints, [*by_hand, Position.from_deal(617)]))
    return [hint for game in games + others for hint in game]


def test_a_hint_is_the_words_for_its_plan():
    start = Position.from_deal(617)
    aims = finish(Coach().find(start)).aims
    assert [(hint.move, hint.text) for hint in follow_hints(start)[1]] == [
        (line[0].move, hint_text(position, line, aim.named))
        for (position, line, _), aim in zip(checked_hints(start), aims, strict=True)
    ]


def test_following_hints_wins_in_forty_moves_or_fewer_on_average(games):
    assert sum(map(len, games)) / len(games) <= 40


def test_hints_keep_a_cell_in_reserve_in_nineteen_games_of_twenty(games):
    assert sum(any(all(it.cells) for it, _, _ in game) for game in games) <= len(games) / 20


def test_fewer_than_one_hint_in_ten_is_generic(hints):
    assert sum(isinstance(reasons[0], facts.WinsIn) for _, _, reasons in hints) < len(hints) / 10


def test_a_hint_has_one_or_two_reasons_unless_it_parks_a_card(hints):
    assert {len(reasons) for _, line, reasons in hints if line[0].move.target not in "abcd"} == {
        1,
        2,
    }


def test_every_kind_of_reason_is_given_and_checked(hints):
    used = {type(reason) for _, _, reasons in hints for reason in reasons}
    of_options_only = {facts.FillsLastColumn, facts.Covers, facts.MovesBack}
    assert used | of_options_only | {facts.WinsIn} == set(CHECKS) == set(get_args(facts.Reason))


def shows(idea, position, line):
    move, after = line[0].move, line[0].position
    card, under = move.cards[0], position.pile(move.source)[: -len(move.cards)]
    match idea:
        case "low-cards":
            soon = set(line[:4][-1].position.pile("h")) - set(position.pile("h"))
            return any(it.rank <= 2 for it in soon & set(under))
        case "cell-loans":
            return card in after.cells and any(card not in it.position.cells for it in line[:11])
        case "win-a-column":
            return not after.pile(move.source)
        case "holding-back":
            return any(
                it.target == "h" for it in position.legal_moves() if it.source == move.target
            )
        case "reversible-moves":
            return position.key in [it.key for _, it in after.successors()]
        case "level-foundations":
            ranks = sorted(it.rank if it else 0 for it in position.foundations)
            return move.target == "h" and card.rank == ranks[0] + 1 < ranks[1]
        case "kings":
            return card.rank == 13 and min(under).rank <= 3
        case "twins":
            return sum(builds_on(it, position.pile(move.target)[-1]) for it in tops(position)) == 2
    run = line[1].move.cards + move.cards
    is_whole = all(cover(it, run[0]) == run[1:] for it in (position, line[2].position))
    return len(run) > position.max_run() and (is_whole or line[2].automatic)


def test_every_idea_is_named_where_it_holds_and_has_its_lesson(hints):
    start = next(it for it in lessons() if it.name == "long-runs").steps[0].position
    in_stages = start, turns_of(start, "13 12 32"), ()
    named = [(idea_in(*hint), *hint[:2]) for hint in [*hints, in_stages]]
    assert all(shows(*hint) for hint in named if hint[0])
    assert {idea for idea, _, _ in named} == {None, *get_args(Idea)}
    assert set(get_args(Idea)) <= {lesson.name for lesson in lessons()}


@pytest.mark.parametrize("deal", range(1, 31))
def test_reasons_hold_after_careless_play(deal):
    start, coach = wander(Position.from_deal(deal), 3, seed=deal), Coach()
    if finish(coach.outlook(start)) == "winnable":
        assert checked_hints(start, coach)
    else:
        assert finish(coach.hint(start)).move in (start.legal_moves() or (None,))


@settings(max_examples=100)
@given(positions())
def test_reasons_hold_under_any_rules(start):
    assume(not start.is_won and finish(search(start, "quick", 1000)).outlook == "winnable")
    assert all(hint_text(position, line) for position, line, _ in checked_hints(start))


def falsified(reason):
    """The reason with one of its parts changed."""
    for name, value in vars(reason).items():
        if isinstance(value, facts.Event):
            yield replace(reason, **{name: value._replace(wait=value.wait + 1)})
        elif isinstance(value, Card) and getattr(reason, "use", True):
            yield replace(reason, **{name: Card(value.rank % 13 + 1, value.suit)})
        elif name == "is_uncovered":
            yield replace(reason, **{name: not value})


def test_the_witness_rejects_a_reason_with_one_part_changed():
    tried = set()
    for position, line, reasons in checked_hints(Position.from_deal(617))[:-10]:
        for wrong in (wrong for reason in reasons for wrong in falsified(reason)):
            tried.add(type(wrong))
            with pytest.raises((AssertionError, IndexError)):
                Witness(positions_of(position, line), [it.move for it in line]).check([wrong])
    assert {facts.Reaches, facts.WayOut, facts.TakesLastCell, facts.UncoversHome} <= tried


def test_the_witness_rejects_reasons_that_say_one_thing_twice():
    start = Position.from_deal(745)
    line = turns_of(start, "4a a4")
    game, way_out = (
        (positions_of(start, line), [it.move for it in line]),
        reasons_for(start, line)[-1],
    )
    assert Witness(*game).check([way_out]) == {facts.WayOut}
    with pytest.raises(AssertionError, match="twice"):
        Witness(*game).check([way_out, way_out])


def test_a_parked_card_is_given_its_way_out():
    start = Position.from_deal(745)
    assert why(start, turns_of(start, "4a a4")) == (
        "That uncovers A♠, which goes home. 4♥ comes out onto 5♠ on the next move."
    )


def test_a_take_back_is_explained_by_the_card_that_it_takes():
    start = Position.from_piles(
        ["KS QS TS 9S", "JS", "KH QH JH"], rules=Rules(take_back=True, autoplay="off")
    )
    line = turns_of(start, "hh2 12")
    assert instruction(start, line[0].move) == "Take 10♥ back onto J♠."
    assert why(start, line) == "10♥ can then take 9♠ on the next move."
