"""What a review says is true of the game."""

import pickle
import re
from itertools import pairwise

import pytest
from IPython.lib.pretty import pretty

from freecell_widget import Position
from freecell_widget.coach import distances
from freecell_widget.coach.distances import MAX_STUDIED, study_game
from freecell_widget.coach.lines import positions_of
from freecell_widget.coach.review import better_move, review, review_chart
from freecell_widget.course.catalog import lesson_named
from freecell_widget.solver.slices import finish
from freecell_widget.solver.solve import search
from tests.coach.claims import Reader
from tests.coach.play import KNIFE_EDGE, STUCK, WON, careless_turns, follow_hints, turns_of
from tests.support import fc_solve, needs_fc_solve

DEAL = Position.from_deal(617)


def hinted_moves(start):
    return [hint.move for hint in follow_hints(start)[1]]


def numbers_on_chart(reviewed):
    return [int(number) for number in re.findall(r'data-number="(\d+)"', review_chart(reviewed))]


@pytest.fixture(scope="module", params=range(1, 7))
def game(request):
    start = Position.from_deal(request.param)
    turns = careless_turns(start, request.param, slips=0.25 + 0.25 * (request.param % 2), most=40)
    return start, turns, finish(review(start, turns))


def test_the_losing_move_is_where_the_outlook_turns(game):
    start, turns, reviewed = game
    line = positions_of(start, turns)
    if reviewed.losing_move is None:
        assert finish(search(line[-1], "quick")).outlook == "winnable"
    else:
        around = line[reviewed.losing_move - 1 : reviewed.losing_move + 1]
        assert [finish(search(p, "quick")).outlook for p in around] == ["winnable", "unwinnable"]


def test_distances_are_the_lengths_of_real_wins_and_notes_match_them(game):
    start, turns, reviewed = game
    study = study_game(start, turns, None, None)
    for number, win in study.wins.items():
        replayed = turns_of(study.positions[number], [turn.move for turn in win])
        assert positions_of(study.positions[number], replayed)[-1].is_won
    lengths = [len(win) for win in study.wins.values()]
    assert all(before <= after + 1 for before, after in pairwise(lengths))
    assert [point.distance for point in reviewed._points][: len(lengths)] == lengths
    for note in reviewed.notes:
        if cost := re.search(r"about (\d+) moves: .* (\d+) to win before, and (\d+)", note.text):
            before, after = lengths[note.number - 1 : note.number + 1]
            assert tuple(map(int, cost.groups())) == (after + 1 - before, before, after)
        if advice := re.search(r"Instead, (.*?)( The whole win|$)", note.text):
            position, win = study.positions[note.number - 1], study.wins[note.number - 1]
            assert better_move(reviewed, note.number) == win[0].move != turns[note.number - 1].move
            Reader(positions_of(position, win), [turn.move for turn in win]).check(advice[1])


def test_notes_are_in_order_and_the_chart_has_every_move(game):
    _, turns, reviewed = game
    numbers = [note.number for note in reviewed.notes]
    assert numbers[0] == 0
    assert numbers == sorted(set(numbers))
    assert numbers_on_chart(reviewed) == list(range(len(turns) + 1))


def test_the_note_on_the_losing_move_gives_a_win():
    reviewed = finish(review(KNIFE_EDGE, turns_of(KNIFE_EDGE, "3h")))
    note = reviewed.notes[-1]
    assert reviewed.losing_move == note.number == 1
    assert note.text.startswith("Move 1 (10♥ home) lost the game. Instead, ")
    win = turns_of(KNIFE_EDGE, note.text.rpartition(": ")[2])
    assert win[-1].position.is_won
    assert better_move(reviewed, 1) == win[0].move
    assert better_move(reviewed, 0) is better_move(reviewed, 2) is None


@needs_fc_solve
def test_fc_solve_agrees_on_the_losing_move(game):
    start, turns, reviewed = game
    last = reviewed.losing_move or len(turns)
    position = positions_of(start, turns)[last]
    is_lost = "could not solve" in fc_solve(position, "-to", "01ABCDE", "-sp", "r:tf")
    assert is_lost == bool(reviewed.losing_move)


def test_a_round_trip_is_a_detour_and_the_lengths_stand_side_by_side():
    moves = ["1a", "ab", "bc", "cd"]
    start = DEAL.after(moves[0])
    plan = hinted_moves(start.after("ad"))
    turns = turns_of(DEAL, [*moves, *plan])
    reviewed = finish(review(DEAL, turns))
    assert reviewed.losing_move is None
    assert f"You won in {len(turns)} moves" in reviewed.notes[0].text
    assert f"wins in {reviewed._points[0].distance} moves" in reviewed.notes[0].text
    assert "Moves 2 to 4 came back to where they began, so they cost 3 moves." in str(reviewed)


def test_the_solvers_length_is_no_longer_than_what_solve_finds():
    reviewed = finish(review(DEAL, turns_of(DEAL, "83")))
    length = re.search(r"the solver wins in (\d+) moves", reviewed.notes[0].text)
    assert int(length[1]) <= len(finish(search(DEAL, "normal")).moves)


@pytest.mark.parametrize(
    ("start", "words"),
    [(DEAL, "No move has been played"), (STUCK, "no move is to blame"), (WON, "Every card")],
)
def test_a_game_without_moves(start, words):
    reviewed = finish(review(start, []))
    assert reviewed.losing_move is None
    assert words in str(reviewed)
    assert numbers_on_chart(reviewed) == [0]


def test_a_search_that_runs_out_is_not_known(monkeypatch):
    monkeypatch.setattr("freecell_widget.solver.solve.DEFAULT_BUDGET", 1)
    reviewed = finish(review(DEAL, turns_of(DEAL, "1a 2b")))
    assert reviewed.losing_move is None
    assert "not known" in str(reviewed)
    assert "not known" in review_chart(reviewed)


def test_a_detour_is_not_priced_if_its_search_ran_out(monkeypatch):
    monkeypatch.setattr(distances, "FIRST_LIMIT", 1)
    monkeypatch.setattr(distances, "SECOND_LIMIT", 1)
    start = Position.from_deal(2)
    turns = careless_turns(start, seed=2, most=400)
    slow = [note.text for note in finish(review(start, turns)).notes if "solver needs" in note.text]
    assert slow
    assert all("true cost is not known" in text for text in slow)


def test_progress_rises_to_its_total():
    news = review(KNIFE_EDGE, turns_of(KNIFE_EDGE, hinted_moves(KNIFE_EDGE)))
    done = [part for part in news if part is not None]
    assert list(done) == sorted(done)
    assert len(set(done)) > 2
    assert done[-1] == 1


def test_a_very_long_game_is_sampled_and_its_losing_move_is_still_exact():
    start = lesson_named("reversible-moves").steps[-1].position
    reviewed = finish(review(start, turns_of(start, "13 31 " * 5000 + "23")))
    assert reviewed.losing_move == 10_001
    assert "Moves 1 to 10000 came back" in str(reviewed)
    assert len(numbers_on_chart(reviewed)) <= MAX_STUDIED + 7
    assert {note.number for note in reviewed.notes} <= set(numbers_on_chart(reviewed))


def test_a_review_is_a_value_that_draws_itself():
    turns = turns_of(KNIFE_EDGE, "3h")
    reviewed = finish(review(KNIFE_EDGE, turns))
    assert {pickle.loads(pickle.dumps(reviewed)), finish(review(KNIFE_EDGE, turns))} == {reviewed}
    page = reviewed._repr_html_()
    assert review_chart(reviewed) in page
    assert reviewed.notes[-1].text in page
    assert pretty(reviewed) == str(reviewed)
