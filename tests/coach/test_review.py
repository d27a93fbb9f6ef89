"""What a review says is true of the game."""

import pickle
import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from IPython.lib.pretty import pretty

from benchmarks.players import beginner_game, practised_game
from freecell_widget import Game, Position, Rules, Study
from freecell_widget.coach.coach import Coach
from freecell_widget.coach.ideas import IDEA_ON
from freecell_widget.coach.knowledge.knowledge import Knowledge
from freecell_widget.coach.lines import positions_of
from freecell_widget.coach.reviews.assessment import assess
from freecell_widget.coach.reviews.habits import Habits, habits_in
from freecell_widget.coach.reviews.narrow import NarrowFinder
from freecell_widget.coach.reviews.par import par_of
from freecell_widget.coach.reviews.review import (
    Review,
    remark_of,
    review_chart,
    review_lesson,
)
from freecell_widget.coach.reviews.reviewed import MOST_STUDIED, Reviewed
from freecell_widget.coach.reviews.reviewing import review
from freecell_widget.coach.reviews.shortcuts import waste_in
from freecell_widget.coach.words.ideas import lesson_title, remedy
from freecell_widget.course.builtin.parts import laid_out
from freecell_widget.course.catalog import find_lesson
from freecell_widget.engine.position import opening
from freecell_widget.solver.slices import finish
from freecell_widget.solver.solve import search
from tests.coach.obstacles import PlainSearch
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
    return [
        int(number) for number in re.findall(r'data-number="(\d+)"', review_chart(reviewed, "en"))
    ]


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


@pytest.fixture(scope="module")
def assessed(games):
    """Each game with its review, and the facts that are found without one."""
    lines = [(Reviewed(seen[0], turns), written) for seen, turns, written in games]
    return [(line, written, finish(assess(line))) for line, written in lines]


def moves_of(turns):
    return tuple(turn.move for turn in turns)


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


def test_a_loss_has_a_true_cause_and_obstacle_and_a_win(assessed):
    losses = [(written, loss) for _, written, found in assessed for loss in found.losses]
    assert len(losses) == sum(bool(written.losing_move) for _, written, _ in assessed) > 0
    for written, loss in losses:
        (note,) = (note for note in written.notes if note.kind == "loss")
        number = len(loss.turns)
        assert (note.number, note.last, note.cause) == (number, number, loss.cause)
        assert note.line == moves_of(loss.win)
        assert replayed(loss.before, note.line)[-1].is_won
        plain = PlainSearch(loss.turns[-1].position)
        assert plain.shows(loss.obstacle)
        assert plain.bears_out(loss.blame, loss.before, note.line)


def test_a_shortcut_reaches_the_same_key_in_fewer_moves(assessed):
    for line, written, found in assessed:
        covered = [n for it in found.shortcuts for n in range(it.begin, it.end)]
        assert len(set(covered)) == len(covered) <= found.own_moves
        assert found.saved == len(covered) - sum(len(it.line) for it in found.shortcuts)
        assert {(it.number, it.last, it.line) for it in written.notes if it.kind == "shortcut"} <= {
            (it.begin + 1, it.end, moves_of(it.line)) for it in found.shortcuts
        }
        for shortcut in found.shortcuts:
            check_shortcut(line, shortcut)


def check_shortcut(line, shortcut):
    begin, end, better = shortcut.begin, shortcut.end, moves_of(shortcut.line)
    assert replayed(line.positions[begin], better)[-1].key == line.positions[end].key
    assert len(better) <= min(end - begin - 1, 8)
    left_out, parked, sent_home = waste_in(line, shortcut)
    if left_out:
        kept = [line.turns[n].move for n in range(begin, end) if n + 1 not in left_out]
        assert [move.cards for move in kept] == [move.cards for move in better]
    for idle, piles in (parked, "abcd"), (sent_home, "h"):
        own = moves_of(line.turns[begin:end])
        assert set(idle) <= {move.cards[0] for move in own if move.target in piles}
        assert not set(idle) & {move.cards[0] for move in better if move.target in piles}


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
        finder = NarrowFinder(Knowledge(), Reviewed(seen[0], turns[: note.number]), note.number)
        counts = (note.number, sum(before), len(before), True, sum(after), len(after))
        assert finish(finder.narrows())[-1][:6] == counts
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
    assert str(reviewed) == (
        f"You won in {len(turns)} moves. Every move was given to you, by a hint or a solution."
    )
    assert reviewed.par <= len(turns)
    assert review_lesson(reviewed) is None


def test_no_note_but_a_loss_covers_a_given_move(games):
    for seen, turns, reviewed in games[-4:]:
        hinted = {note.last for note in reviewed.notes}
        again = finish(review(seen[0], turns, hinted))
        assert review_lesson(again) is None
        for note in again.notes[1:]:
            if note.kind == "loss":
                assert "it does not count against you" in note.text
            else:
                assert hinted.isdisjoint(range(note.number, note.last + 1))


def test_a_round_trip_is_a_shortcut_with_no_moves():
    start = Position.from_deal(1)
    note = finish(review(start, turns_of(start, "1a ab bc cd"))).notes[-1]
    assert (note.kind, note.number, note.last, note.line) == ("shortcut", 2, 4, ())
    assert note.text == "Moves 2 to 4 came back to where they began, so they were not needed."


def test_the_shortest_win_is_named_only_with_a_proof(practised):
    assert "That is the shortest win." in str(finish(review(ENDING, turns_of(ENDING, "13v2"))))
    slow = finish(review(ENDING, turns_of(ENDING, "1a 1b")))
    assert "You won in 2 moves. The shortest win takes 1 move." in str(slow)
    assert not any("shortest" in reviewed.notes[0].text for _, _, reviewed in practised)


def test_the_summary_says_why_the_game_counts_more_moves():
    turns = turns_of(ENDING, "13v2")
    assert "The game counts 3 moves, because undos" in str(finish(review(ENDING, turns, (), 3)))
    assert "undos" not in str(finish(review(ENDING, turns, (), 1)))


def test_habits_are_counted_from_the_players_own_moves(practised):
    start = Position.from_deal(1)
    turns = turns_of(start, "6a 6b 4b 4c 2d d4")
    # 3♦, 6♥, Q♠ and 9♣ stay for 5, 3, 2 and 1.
    assert habits_in(Reviewed(start, turns)) == Habits(1 / 6, 11 / 4, None)
    assert habits_in(Reviewed(start, turns, {1, 5})) == Habits(0, 5 / 2, None)
    assert habits_in(Reviewed(start, turns, range(7))) == Habits(None, None, None)
    for seen, turns, _ in practised:
        first = habits_in(Reviewed(seen[0], turns)).first_column
        assert [all(it.columns) for it in seen[: first + 1]] == [True] * first + [False]


def test_advice_is_only_on_a_habit_that_lost_the_game(games):
    for _, _, reviewed in games:
        causes = [note.cause for note in reviewed.notes if note.cause in IDEA_ON]
        assert review_lesson(reviewed) == (IDEA_ON[causes[0]] if causes else None)
        assert [cause for cause in IDEA_ON if remedy(cause) in str(reviewed)] == causes
    assert all(find_lesson(name).title == lesson_title(name) for name in IDEA_ON.values())


def test_a_note_keeps_its_answer_apart():
    start = Position.from_deal(1)
    reviewed = finish(review(start, turns_of(start, "6a 6b 4b 4c 4d")))
    finding, answer, marks = remark_of(reviewed, reviewed.notes[-1])
    assert finding.startswith(
        "Move 5 (10♥ to a free cell) lost the game. That takes the last cell."
    )
    assert "would have kept the win" in answer
    coach, before = Coach(), replayed(start, ["6a", "6b", "4b", "4c"])[-1]
    assert marks == coach.culprits(before, finish(coach.explain(before, "4d")).move) != ()
    assert reviewed.notes[-1].text == f"{finding} {answer}"


def test_par_is_a_win_from_the_start_whatever_was_played(games):
    for seen, _, reviewed in games[::4]:
        par = finish(par_of(seen[0]))
        assert replayed(seen[0], par.moves)[-1].is_won
        assert reviewed.par == len(par.moves) <= len(hinted_turns(seen[0]))
    assert finish(par_of(STUCK)) is finish(review(STUCK, [])).par is None


def test_losses_that_were_taken_back_are_found_once_each_unless_they_were_given():
    def line(moves, given=()):
        return Reviewed(start, turns_of(start, f"6a 6b 4b 4c {moves}"), given)

    start = Position.from_deal(1)
    lost_on = finish(search(line("5d").positions[-1], "quick"))
    onward = line("5d").positions[-1].legal_moves()[0]
    left = [line(f"5d {onward}"), line("2d"), line("5d"), line("4d"), line("1d", {5})]
    present = line("4d")
    reviewed = finish(review(start, present.turns, side_lines=left))
    ((notation, cause, win),) = reviewed.undone
    assert (lost_on.outlook, notation, cause) == ("unwinnable", "6a 6b 4b 4c 5d", "last-cell")
    assert replayed(present.positions[4], win)[-1].is_won
    assert [note.number for note in reviewed.notes if note.kind == "loss"] == [5]
    found = finish(assess(line(""), left)).losses
    assert [(str(it.turns[-1].move), it.is_undone) for it in found] == [("5d", True), ("4d", True)]


@pytest.mark.parametrize(
    ("start", "words"),
    [(DEAL, "at the start of the game"), (STUCK, "no move is to blame"), (WON, "Every card")],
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
    assert "not known" in review_chart(reviewed, "en")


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
    losses = {note for it in news if isinstance(it, Review) for note in it.notes[1:]}
    assert losses == set(reviewed.notes[1:])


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
    assert review_chart(reviewed, "en") in page
    assert reviewed.notes[-1].text in page
    assert pretty(reviewed) == str(reviewed)


def test_a_review_is_a_study_with_its_notes_and_better_lines(games):
    for seen, turns, reviewed in games:
        study, moves = reviewed.study, [str(turn.move) for turn in turns]
        assert (study.start, study.lines[0]) == (seen[0], " ".join(moves))
        assert Study.parse(str(study)) == study
        comments = dict(study.comments)
        for note in reviewed.notes:
            assert note.text in comments[" ".join(moves[: note.number])]
            better = " ".join([*moves[: note.number][:-1], *map(str, note.line)])
            assert any(line.startswith(better) for line in study.lines)


def test_after_a_rewind_the_review_tells_of_the_loss_but_not_in_its_notes():
    game = Game(1)
    game.play("6a 6b 4b 4c 4d")
    game.comment("Stuck.")
    game.rewind()
    reviewed = game.review()
    assert (reviewed.losing_move, review_lesson(reviewed)) == (None, "cell-loans")
    assert "loss" not in [note.kind for note in reviewed.notes]
    ((notation, cause, win),) = reviewed.undone
    assert (notation, cause) == ("6a 6b 4b 4c 4d", "last-cell")
    told = "Move 5 (10♥ to a free cell) lost the game, and you took it back."
    assert told in str(reviewed)
    assert told in reviewed._repr_html_()
    study = pickle.loads(pickle.dumps(reviewed)).study
    assert (study, study.deal, study.lines[0]) == (reviewed.study, 1, game.notation)
    assert dict(study.comments)[notation].startswith(f"Stuck. {told}")
    game.play(win)
    assert game.status == "won"
    assert game.notation in study.lines
    assert game.review().undone == reviewed.undone
    game.undo(len(win) + 4)
    assert told in game.review().study.comments[0][1]


def test_the_moves_of_a_solution_are_not_blamed():
    game, solution = Game(1), practised_game(1)
    game._play.queue_solution(solution)
    game.redo(len(solution))
    assert str(game.review()) == (
        f"You won in {len(solution)} moves. Every move was given to you, by a hint or a solution."
    )


def test_the_players_own_win_serves_for_an_undone_loss_if_the_search_runs_out():
    game = Game(1)
    game.play("6a 6b 4b 4c 4d")
    game.undo()
    win = hinted_turns(game.position)
    game.play(moves_of(win))
    with short_of_search():
        assert game.review().undone == (("6a 6b 4b 4c 4d", "last-cell", moves_of(win)),)
