"""Every move is judged, and each verdict comes with its proof."""

import pickle
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from hypothesis import assume, given, settings
from IPython.lib.pretty import pretty

from freecell_widget import Game, IllegalMoveError, Position
from freecell_widget.coach import options
from freecell_widget.coach.coach import Coach
from freecell_widget.coach.lines import played
from freecell_widget.coach.losses.explain import explain_loss
from freecell_widget.coach.reasons import facts
from freecell_widget.coach.reasons.reading import reasons_and_price
from freecell_widget.coach.words.losses import obstacle_text
from freecell_widget.coach.words.moves import making
from freecell_widget.coach.words.options import keeps_text, length_text
from freecell_widget.language.sentences import paragraph
from freecell_widget.solver.slices import finish
from freecell_widget.solver.solve import search
from tests.coach.claims import Witness
from tests.coach.obstacles import PlainSearch
from tests.coach.play import (
    KNIFE_EDGE,
    SLOW_LOSS,
    STUCK,
    WON,
    follow_hints,
    news_of,
    replayed,
    short_of_search,
)
from tests.support import fc_solve, needs_fc_solve, positions, wander

ORDER = ["winnable", "unknown", "unwinnable"]
# Three cells are full, and of the nine moves three lose.
TIGHT = replayed(Position.from_deal(1), ["6a", "6b", "4b", "4c"])[-1]


def check_analysis(position):
    """The kinds of reason that its winnable options give."""
    coach = Coach()
    analysis, hint = finish(coach.analyze(position)), finish(coach.hint(position))
    moves = [option.move for option in analysis.options]
    assert sorted(moves, key=str) == sorted((move for move, _ in position.successors()), key=str)
    assert (analysis.outlook, moves[:1]) == (hint.outlook, [hint.move] if moves else [])
    outlooks = [option.outlook for option in analysis.options]
    assert outlooks == sorted(outlooks, key=ORDER.index)
    plan = [move for stage in analysis.plan for move in stage.moves]
    assert plan == [turn.move for turn in finish(coach.find(position)).line]
    assert not plan or len(analysis.options[0].line) < len(plan)
    claims = set()
    for option in analysis.options:
        seen = replayed(position, [option.move, *option.line])
        assert seen[-1].is_won == (option.outlook == "winnable")
        if option.outlook == "winnable" and option.line:
            moves = [option.move, *option.line]
            reasons = reasons_and_price(position, played(position, moves))
            assert option.text == paragraph(
                keeps_text(position, option.move, reasons), length_text(len(moves))
            )
            claims |= Witness(seen, moves).check(reasons)
        elif option.outlook == "unwinnable":
            assert len(option.line) <= 12
            assert finish(search(seen[1], "quick")).outlook == "unwinnable"
    return claims


def test_options_from_games_are_in_order_and_their_words_are_true():
    games = [follow_hints(Position.from_deal(deal))[0] for deal in (2, 3, 5)]
    chosen = [wander(position, n % 2, n) for game in games for n, position in enumerate(game[::5])]
    claims = set().union(*map(check_analysis, [TIGHT, *chosen]))
    assert {facts.FillsLastColumn, facts.Covers, facts.TakesLastCell, facts.MovesBack} <= claims


@settings(max_examples=15)
@given(positions())
def test_options_hold_under_any_rules(position):
    assume(finish(search(position, "quick", 100)).outlook != "unknown")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(options, "SEARCH_BUDGET", 2000)
        patch.setattr(options, "OBSTACLE_BUDGET", 500)
        check_analysis(position)


@needs_fc_solve
def test_fc_solve_agrees_on_every_option():
    for option in finish(Coach().analyze(TIGHT)).options:
        answer = fc_solve(TIGHT.after(option.move), "-to", "01ABCDE", "-sp", "r:tf")
        assert ("could not solve" in answer) == (option.outlook == "unwinnable")


def check_lost_option(lost, option, obstacle):
    verdict = f"{making(lost, option.move)} cannot save the game."
    assert option.text == f"{verdict} {obstacle_text(obstacle)}"
    assert PlainSearch(lost.after(option.move)).shows(obstacle)


def test_every_move_of_a_lost_game_is_lost_and_none_is_blamed():
    lost = SLOW_LOSS.after("bh")
    check_analysis(lost)
    for option in finish(Coach().analyze(lost)).options:
        obstacle = finish(explain_loss(lost.after(option.move))).obstacle
        check_lost_option(lost, option, obstacle)


def test_moves_of_a_wide_open_lost_game_share_its_obstacle(monkeypatch):
    lost = SLOW_LOSS.after("bh")
    monkeypatch.setattr(options, "OBSTACLE_BUDGET", len(lost.successors()))
    for option in finish(Coach().analyze(lost)).options:
        check_lost_option(lost, option, finish(explain_loss(lost)).burial)


@pytest.mark.parametrize(("position", "outlook"), [(STUCK, "unwinnable"), (WON, "winnable")])
def test_a_position_without_moves(position, outlook):
    analysis = finish(Coach().analyze(position))
    assert (analysis.outlook, analysis.options, analysis.plan) == (outlook, (), ())
    assert "<svg" in analysis._repr_html_()


def test_searches_that_run_out_leave_options_unknown():
    with short_of_search():
        analysis = finish(Coach().analyze(Position.from_deal(1)))
        explained = finish(Coach().explain(Position.from_deal(1), "1a"))
    assert (analysis.outlook, analysis.plan) == ("unknown", ())
    assert {(option.outlook, option.line) for option in analysis.options} == {("unknown", ())}
    assert explained in analysis.options
    assert "not known" in str(analysis)


def test_explain_settles_what_analyze_had_no_time_for(monkeypatch):
    monkeypatch.setattr(options, "SEARCH_BUDGET", 0)
    coach = Coach()
    unknown = [it for it in finish(coach.analyze(TIGHT)).options if it.outlook == "unknown"]
    assert {finish(coach.explain(TIGHT, it.move)).outlook for it in unknown} == {
        "winnable",
        "unwinnable",
    }


def test_one_options_win_settles_others_that_are_hard_to_search():
    start, coach = Position.from_deal(617), Coach()
    assert finish(search(start.after("5a"), "quick", 6000)).outlook == "unknown"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(options, "SEARCH_BUDGET", 15_000)
        judged = {str(it.move): it for it in finish(coach.analyze(start)).options}
    assert replayed(start.after("5a"), judged["5a"].line)[-1].is_won


def test_a_move_that_can_be_moved_back_is_winnable_without_a_search(monkeypatch):
    monkeypatch.setattr(options, "SEARCH_BUDGET", 0)
    for position in follow_hints(Position.from_deal(2))[0][::4]:
        for option in finish(Coach().analyze(position)).options:
            returns = [it.key for _, it in position.after(option.move).successors()]
            assert option.outlook == "winnable" or position.key not in returns


def test_the_news_is_an_analysis_that_never_takes_a_verdict_back():
    news, analysis = news_of(Coach().analyze(TIGHT))
    verdicts = {option.move: option.outlook for option in analysis.options}
    assert news
    for so_far in news:
        assert len(so_far.options) == len(verdicts)
        assert all(it.outlook in ("unknown", verdicts[it.move]) for it in so_far.options)


def test_asking_does_not_change_the_hints():
    start, coach = Position.from_deal(2), Coach()
    for option in finish(coach.analyze(start)).options:
        finish(coach.explain(start, option.move))
    assert follow_hints(start, coach) == follow_hints(start)


def test_an_illegal_move_is_refused_before_any_search():
    with pytest.raises(IllegalMoveError, match="cannot go on"):
        Coach().explain(Position.from_deal(1), "12")


def test_an_analysis_is_a_value_that_draws_its_position_and_options():
    analysis = finish(Coach().analyze(KNIFE_EDGE))
    assert {pickle.loads(pickle.dumps(analysis)), finish(Coach().analyze(KNIFE_EDGE))} == {analysis}
    assert pretty(analysis) == str(analysis)
    page = analysis._repr_html_()
    text = "".join(ElementTree.fromstring(page).itertext())
    assert "data-arrow" in page
    assert "data-mark" in page
    assert all(part.text in text for part in (*analysis.options, *analysis.plan))


def test_an_analysis_can_go_on_until_every_option_is_settled(monkeypatch):
    expected = {(it.move, it.outlook) for it in finish(Coach().analyze(TIGHT)).options}
    monkeypatch.setattr(options, "SEARCH_BUDGET", 0)
    coach = Coach()
    first = finish(coach.analyze(TIGHT))
    news, analysis = news_of(coach.analyze_further(TIGHT, first))
    unknown = [sum(it.outlook == "unknown" for it in each.options) for each in (first, *news)]
    assert unknown == sorted(unknown, reverse=True)
    assert set(unknown) == set(range(unknown[0] + 1)) > {0, 1}
    assert {(it.move, it.outlook) for it in analysis.options} == expected
    for option in analysis.options:
        assert replayed(TIGHT, [option.move, *option.line])[-1].is_won == (
            option.outlook == "winnable"
        )
    assert finish(coach.analyze_further(TIGHT, analysis)) == analysis


def lengths(analysis):
    return {it.move: len(it.line) + 1 for it in analysis.options if it.outlook == "winnable"}


def test_an_open_analysis_keeps_shortening_its_wins_and_calls_them_no_proof():
    start, coach = Position.from_deal(2), Coach()
    first = finish(coach.analyze(start))
    news, last = news_of(coach.analyze_further(start, first))
    for earlier, later in pairwise(map(lengths, (first, *news, last))):
        assert all(later[move] <= length for move, length in earlier.items())
    assert sum(lengths(last).values()) < sum(lengths(first).values())
    assert all(replayed(start, [it.move, *it.line])[-1].is_won for it in last.options)
    assert "no proof" in str(last)


def test_a_move_never_looks_worse_than_its_follow_up():
    start, coach = Position.from_deal(2), Coach()
    for move, length in list(lengths(finish(coach.analyze(start))).items())[:4]:
        after = start.after(move)
        further = finish(coach.analyze_further(after, finish(coach.analyze(after))))
        assert (best := min(lengths(further).values())) < length
        assert lengths(finish(coach.analyze(start)))[move] <= best + 1


def test_a_win_that_the_game_went_on_to_is_a_known_follow_up():
    start = Position.from_deal(2)
    win = played(start, finish(search(start, "thorough")).moves)
    unaided = lengths(finish(Coach().analyze(start)))[win[0].move]
    game = Game(start)
    game.play(turn.move for turn in win)
    game.undo(len(win))
    assert lengths(game.analyze())[win[0].move] <= len(win) < unaided
