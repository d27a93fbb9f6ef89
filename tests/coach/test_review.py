"""What a review says is true of the game."""

import pickle
import re
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from IPython.lib.pretty import pretty

from benchmarks.players import beginner_game, practised_game
from freecell_widget import Position, Rules
from freecell_widget.coach.lines import positions_of
from freecell_widget.coach.reviews.habits import LESSONS, habits_in
from freecell_widget.coach.reviews.review import Review, review, review_chart, review_lesson
from freecell_widget.coach.reviews.reviewed import MOST_STUDIED
from freecell_widget.course.catalog import lesson_named
from freecell_widget.course.guided import laid_out
from freecell_widget.engine.position import opening
from freecell_widget.solver.slices import finish
from freecell_widget.solver.solve import search
from tests.coach.claims import Reader
from tests.coach.obstacles import PlainSearch, cards, number
from tests.coach.play import (
    KNIFE_EDGE,
    STUCK,
    WON,
    careless_turns,
    follow_hints,
    news_of,
    replayed,
    short_of_search,
    tight_position,
    turns_of,
)
from tests.support import fc_solve, needs_fc_solve

DEAL = Position.from_deal(617)
# Moving K♠ Q♥ together ("13v2") wins at once.
ENDING = Position.from_piles(["JS KS QH", "KH QS"])
# Six of ten moves win, and after J♠ onto Q♦ ("36") only two of eight.
NARROW = Position.from_piles(
    [
        *("8H 3D KS 2S TC", "7H 6C 9H 9C 4D", "QS 6H 5S 7S JS", "4S 8D JD TH KD"),
        *("KH QH 5C JH JC", "KC 7D 5D 8C QD", "6D 9S 9D 3S 8S", "TD 7C QC 6S TS"),
    ],
    rules=Rules(cells=1),
)
# 9♦ can go back and forth ("13 31"), and 9♥ onto 10♣ ("23") loses.
SHUFFLE = laid_out(
    "6H TS 9D / 7H KC 9H / 8H 9C 6S TC / JD JS 8C 7S / QS JC JH / 8D 6D TD 9S / 6C 7C QH / "
    "TH 8S 7D QD",
    "KH KS KD QC",
)


def outlook(position):
    return finish(search(position, "quick")).outlook


def hinted_turns(start):
    return turns_of(start, [hint.move for hint in follow_hints(start)[1]])


def numbers_on_chart(reviewed):
    return [int(number) for number in re.findall(r'data-number="(\d+)"', review_chart(reviewed))]


def reviewed_game(start, turns):
    start = opening(start, None)
    return positions_of(start, turns), turns, finish(review(start, turns))


@pytest.fixture(scope="module")
def practised():
    return [reviewed_game(deal, practised_game(deal)) for deal in range(1, 11)]


@pytest.fixture(scope="module")
def games(practised):
    careless = [(n, careless_turns(Position.from_deal(n), n, 0.5, most=40)) for n in (1, 3, 5)]
    beginners = [(deal, beginner_game(deal)) for deal in (4, 6)]
    narrow = NARROW, turns_of(NARROW, "36")
    return practised + [reviewed_game(*game) for game in (*careless, *beginners, narrow)]


def notes_of(games, kind):
    found = [(seen, turns, it) for seen, turns, r in games for it in r.notes if it.kind == kind]
    assert found
    return found


def test_the_losing_move_is_where_the_outlook_turns(games):
    for seen, _, reviewed in games:
        lost_at = reviewed.losing_move
        assert [it.number for it in reviewed.notes if it.kind == "loss"] == [lost_at] * bool(
            lost_at
        )
        around = seen[lost_at - 1 : lost_at + 1] if lost_at else seen[-1:]
        assert list(map(outlook, around)) == ["winnable", "unwinnable"][: len(around)]


@needs_fc_solve
def test_fc_solve_agrees_on_the_losing_move(games):
    for seen, turns, reviewed in games[-6:]:
        answer = fc_solve(seen[reviewed.losing_move or len(turns)], "-to", "01ABCDE", "-sp", "r:tf")
        assert ("could not solve" in answer) == bool(reviewed.losing_move)


def test_a_loss_note_names_the_obstacle_and_gives_a_win(games):
    for seen, turns, note in notes_of(games, "loss"):
        before, after = seen[note.number - 1 : note.number + 1]
        way = replayed(before, note.line)
        assert way[-1].is_won
        assert note.last == note.number
        why, advice = re.fullmatch(r".* lost the game\. (.*) Instead, (.*)", note.text).groups()
        assert PlainSearch(after, before, note.line).check(why)
        assert Reader(way, note.line).check(advice)
        assert note.line[0] != turns[note.number - 1].move


def test_a_shortcut_reaches_the_same_key_in_fewer_moves(games):
    for seen, turns, note in notes_of(games, "shortcut"):
        assert replayed(seen[note.number - 1], note.line)[-1].key == seen[note.last].key
        assert len(note.line) <= min(note.last - note.number, 8)
        if claim := re.search(r"(?:could have been|from there takes|done in) (\w+)", note.text):
            assert number(claim[1]) == len(note.line)
        if left_out := re.findall(r"move (\d+) \(", note.text.partition("left out")[2]):
            kept = [n for n in range(note.number, note.last + 1) if str(n) not in left_out]
            assert [turns[n - 1].move.cards[0] for n in kept] == [it.cards[0] for it in note.line]
        for pattern, piles in (r"\. ([^.]*) did not need", "abcd"), (r"left ([^.]*) to auto", "h"):
            idle = set(cards("".join(re.findall(pattern, note.text))))
            own = [turn.move for turn in turns[note.number - 1 : note.last]]
            assert idle <= {move.cards[0] for move in own if move.target in piles}
            assert not idle & {move.cards[0] for move in note.line if move.target in piles}


@settings(max_examples=15)
@given(st.integers(0, 10**6))
def test_every_note_replays_under_any_rules(seed):
    start = tight_position(seed)
    assume(finish(search(start, "quick", 200)).outlook == "winnable")
    turns = careless_turns(start, seed, slips=0.2, most=30)
    seen = positions_of(start, turns)
    for note in finish(review(start, turns)).notes[1:]:
        end = replayed(seen[note.number - 1], note.line)[-1]
        if note.kind == "shortcut":
            assert end.key == seen[note.last].key
            assert len(note.line) <= note.last - note.number
        else:
            assert end.is_won


def test_most_games_of_a_practised_player_get_a_shortcut(practised):
    assert sum(any(it.kind == "shortcut" for it in r.notes) for _, _, r in practised) >= 7


def test_a_narrow_note_counts_the_winning_moves_right(games):
    for seen, turns, note in notes_of(games, "narrow"):
        before, after = (
            [outlook(child) == "winnable" for _, child in position.successors()]
            for position in seen[note.number - 1 : note.number + 1]
        )
        assert 2 * sum(before) >= len(before)
        assert 0 < sum(after) <= 2 < 6 <= len(after)
        counts = re.search(r"(\d+) of (\d+) moves kept .* only (\w+) of (\d+)", note.text).groups()
        assert list(map(number, counts)) == [sum(before), len(before), sum(after), len(after)]
        assert replayed(seen[note.number - 1], note.line)[-1].is_won
        assert note.line[0] != turns[note.number - 1].move


def test_notes_are_in_order_and_the_chart_shows_each_position_as_it_is(games):
    for seen, _, reviewed in games:
        summary, *others = reviewed.notes
        assert (summary.kind, summary.number, summary.last, summary.line) == ("summary", 0, 0, ())
        assert [it.number for it in others] == sorted(it.number for it in others)
        assert not re.search(r"\b[1-8a-d][1-8a-dh] [1-8a-d][1-8a-dh]\b", str(reviewed))
        assert numbers_on_chart(reviewed) == list(range(len(seen)))
        for point, position in zip(reviewed._points, seen, strict=True):
            is_lost = point.number >= (reviewed.losing_move or len(seen))
            assert point.outlook == ("unwinnable" if is_lost else "winnable")
            assert point.room == (position.cells.count(None), position.columns.count(()))


def test_a_game_won_by_hints_alone_gets_only_its_summary():
    turns = hinted_turns(DEAL)
    reviewed = finish(review(DEAL, turns, range(1, len(turns) + 1)))
    assert [note.kind for note in reviewed.notes] == ["summary"]
    assert f"You won in {len(turns)} moves, each after a hint. Of your" in str(reviewed)
    assert review_lesson(reviewed) is None


def test_no_note_but_a_loss_covers_a_move_that_followed_a_hint(games):
    for seen, turns, reviewed in games[-4:]:
        hinted = {note.last for note in reviewed.notes}
        for note in finish(review(seen[0], turns, hinted)).notes[1:]:
            if note.kind == "loss":
                assert "It followed a hint, which was only a guess." in note.text
            else:
                assert hinted.isdisjoint(range(note.number, note.last + 1))


def test_a_round_trip_is_a_shortcut_with_no_moves():
    start = Position.from_deal(1)
    note = finish(review(start, turns_of(start, "1a ab bc cd"))).notes[1]
    assert (note.kind, note.number, note.last, note.line) == ("shortcut", 2, 4, ())
    assert note.text == "Moves 2 to 4 came back to where they began, so they were not needed."


def test_the_shortest_win_is_named_only_with_a_proof(practised):
    assert "That is the shortest win." in str(finish(review(ENDING, turns_of(ENDING, "13v2"))))
    slow = finish(review(ENDING, turns_of(ENDING, "1a 1b")))
    assert "You won in 2 moves. The shortest win takes 1." in str(slow)
    assert not any("shortest" in reviewed.notes[0].text for _, _, reviewed in practised)


def test_the_summary_says_why_the_game_counts_more_moves():
    turns = turns_of(ENDING, "13v2")
    assert "The game counts 3 moves, because undos" in str(finish(review(ENDING, turns, (), 3)))
    assert "undos" not in str(finish(review(ENDING, turns, (), 1)))


def test_habits_are_counted_from_the_moves(games):
    seen = replayed(Position.from_deal(1), ["6a", "6b", "4b", "4c", "2d", "d4"])
    assert [habit.text for habit in habits_in(seen)] == [
        "Of your 6 moves, 1 left every cell full.",
        # 3♦, 6♥, Q♠ and 9♣ stay for 5, 3, 2 and 1.
        "A card stayed in its cell for 3 moves on average, and 3♦ stayed longest, for 5.",
    ]
    for seen, _, reviewed in games[:10]:
        first = int(re.search(r"emptied a column on move (\d+)", str(reviewed))[1])
        assert [all(it.columns) for it in seen[: first + 1]] == [True] * first + [False]


def test_a_weak_habit_names_a_lesson_of_the_catalog():
    start = Position.from_deal(1)
    reviewed = finish(review(start, turns_of(start, "6a 6b 4b 4c 4d")))
    assert review_lesson(reviewed) == "cell-loans"
    assert lesson_named("cell-loans").title in reviewed.notes[0].text
    assert {name: lesson_named(name).title for name in LESSONS} == LESSONS


@pytest.mark.parametrize(
    ("start", "words"),
    [(DEAL, "No move has been played"), (STUCK, "no move is to blame"), (WON, "Every card")],
)
def test_a_game_without_moves(start, words):
    reviewed = finish(review(start, []))
    assert reviewed.losing_move is None
    assert words in str(reviewed)
    assert numbers_on_chart(reviewed) == [0]


def test_a_search_that_runs_out_is_not_known():
    with short_of_search():
        reviewed = finish(review(DEAL, turns_of(DEAL, "1a 2b")))
    assert reviewed.losing_move is None
    assert "not known" in str(reviewed)
    assert "not known" in review_chart(reviewed)


def test_the_summary_tells_of_a_loss_that_could_not_be_located():
    start = Position.from_deal(1)
    with short_of_search():
        reviewed = finish(review(start, turns_of(start, "6a 6b 4b 4c 4d")))
    assert (reviewed.losing_move, len(reviewed.notes)) == (None, 1)
    assert "The game is lost" in str(reviewed)
    assert "No card can move" in str(reviewed)


def test_the_news_is_a_rising_fraction_and_the_review_so_far():
    news, reviewed = news_of(review(KNIFE_EDGE, turns_of(KNIFE_EDGE, "3h")))
    done = [item for item in news if not isinstance(item, Review)]
    assert done == sorted(done)
    assert len(set(done)) > 2
    assert done[-1] == 1
    assert "not yet known" in str(news[0])
    assert all(set(it.notes[1:]) <= set(reviewed.notes) for it in news if isinstance(it, Review))


def test_a_very_long_game_is_sampled_and_its_losing_move_is_still_exact():
    reviewed = finish(review(SHUFFLE, turns_of(SHUFFLE, "13 31 " * 5000 + "23")))
    assert reviewed.losing_move == 10_001
    assert "Moves 1 to 10000 came back" in str(reviewed)
    assert len(numbers_on_chart(reviewed)) <= MOST_STUDIED + 7
    assert {note.number for note in reviewed.notes} <= set(numbers_on_chart(reviewed))


def test_a_review_is_a_value_that_draws_itself():
    turns = turns_of(KNIFE_EDGE, "3h")
    reviewed = finish(review(KNIFE_EDGE, turns))
    assert {pickle.loads(pickle.dumps(reviewed)), finish(review(KNIFE_EDGE, turns))} == {reviewed}
    page = reviewed._repr_html_()
    assert review_chart(reviewed) in page
    assert reviewed.notes[-1].text in page
    assert pretty(reviewed) == str(reviewed)


def test_notes_of_the_first_release_gain_their_kinds():
    old = pickle.loads((Path(__file__).parents[1] / "released/values.pickle").read_bytes())[
        "review"
    ]
    assert [(note.kind, note.last) for note in old.notes] == [
        ("summary", 0),
        ("shortcut", 3),
        ("loss", 5),
    ]
    assert "After move 5: lost" in review_chart(old)
