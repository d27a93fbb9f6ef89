"""A nudge gives the aim without the move, stays until that is reached, and counts once."""

import random
from itertools import groupby

import pytest

from freecell_widget import Game, Position
from freecell_widget.coach.coach import Coach
from freecell_widget.coach.nudges import SPARE_MOVES, followed_up, progress
from freecell_widget.coach.words.moves import instruction
from freecell_widget.engine.cards import label
from freecell_widget.play import asking
from freecell_widget.play.nudging import shown_nudge
from freecell_widget.solver.slices import finish
from freecell_widget.solver.solve import search
from tests.coach.play import follow_hints

NEARLY_WON = (
    "62 63 6a 46 72 47 42 37 3b 3c 3d 54 a5 d5 26 36 35 c3 34 14 12 46 16 23v3 2a 12 21 4h 48 "
    "14v3 5h 25 27 a5 4h 81v2 b1 8a 51 72v4 58 72"
)


def ask(game):
    return finish(asking.nudge(game._play))


def shown(game):
    return shown_nudge(game._play.round.nudge, game._play.round.history)


def hints(game):
    return game._play.round.hints


def is_winnable(position):
    return finish(search(position, "quick", 2000)).outlook == "winnable"


@pytest.mark.parametrize("deal", [1, 2, 617])
def test_a_nudge_gives_the_aim_and_its_length_but_not_the_move(deal):
    coach = Coach()
    seen, given = follow_hints(Position.from_deal(deal), coach)
    aims = finish(coach.find(seen[0])).aims
    left = [n for _, same in groupby(aims) for n in range(len([*same]), 0, -1)]
    for position, hint, moves in zip(seen, given, left, strict=False):
        nudge = finish(coach.nudge(position))
        assert (nudge.outlook, nudge.pursuit.moves, nudge.move) == ("winnable", moves, hint.move)
        assert nudge.text.startswith(f"{hint.aim}. ")
        assert label(hint.move.cards[0]) not in nudge.text.removeprefix(hint.aim)
        assert nudge.marks or nudge.pursuit.aim.kind == "win"
        assert followed_up(nudge.pursuit, []).marks == nudge.marks


def test_nudges_for_one_aim_stay_say_more_and_count_once():
    game = Game(617)
    first = ask(game)
    assert first.text.startswith("Dig out A♥ in column 8. It takes five moves.")
    for number in range(5):
        again = ask(game)
        assert again.text == f"Dig out A♥ in column 8. Move {label(again.move.cards[0])} next."
        assert (shown(game), again.marks[0]) == (again, again.move.cards[0])
        game.play(again.move)
        if number < 4:
            assert shown(game)[:2] == ("The aim: Dig out A♥ in column 8.", first.marks)
    assert (shown(game).text, hints(game)) == ("Aim reached: you have uncovered A♥.", 1)
    game.undo(5)
    assert shown(game).marks == first.marks
    ask(game)
    game.redo(5)
    assert hints(game) == 1
    game.play(game.hint().move)
    game.hint()
    game.hint()
    assert (shown(game), hints(game)) == (None, 3)
    ask(game)
    assert hints(game) == 4


def test_an_aim_is_given_up_by_choice_by_undoing_past_it_or_by_many_other_moves():
    game = Game(617)
    game.play("83")
    pursuit = ask(game).pursuit
    game.undo()
    assert shown(game) is None
    game.redo()
    assert shown(game)
    game._play.changes.make(lambda: asking.give_up_nudge(game._play))
    assert shown(game) is None
    assert (ask(game), hints(game)) == (shown(game), 1)
    idle = [game.position] * (pursuit.moves + SPARE_MOVES)
    assert (progress(pursuit, idle[1:]), progress(pursuit, idle)) == ("open", "over")


def test_a_player_who_leaves_the_plan_is_led_to_the_same_aim_with_the_win_kept():
    kept = changed = 0
    for deal in range(1, 13):
        game = Game(deal)
        first = ask(game)
        others = [it for it, after in game.position.successors() if is_winnable(after)]
        game.play(random.Random(deal).choice([it for it in others if it != first.move]))
        if progress(first.pursuit, [game.position]) != "open":
            continue
        changed += Game(game.position).hint().aim != Game(deal).hint().aim
        while hints(game) == 1 and (now := shown(game)) and now.marks:
            game.play(ask(game).move)
            assert game.outlook() == "winnable"
        kept += hints(game) == 1 and shown(game) is not None
    assert kept >= 9
    assert changed >= 3


@pytest.mark.parametrize(("deal", "moves"), [(24628, NEARLY_WON), (1, ""), (3, "")])
@pytest.mark.parametrize("seed", range(2))
def test_a_player_who_reaches_each_aim_in_any_way_wins(deal, moves, seed):
    game, chance = Game(deal), random.Random(seed)
    game.play(moves)
    for _ in range(6 if moves else 150):
        nudge, position = ask(game), game.position
        ways = [
            move
            for move, after in position.successors()
            if progress(nudge.pursuit, [after]) == "reached" and is_winnable(after)
        ]
        is_told = instruction(position, nudge.move) in nudge.text
        game.play(chance.choice(ways) if ways and not is_told else nudge.move)
        if game.status == "won":
            return
    pytest.fail("The nudges go round in circles.")


def test_a_player_who_comes_back_to_where_they_were_is_told_the_move():
    game = Game(24628)
    game.play(NEARLY_WON)
    ask(game)
    game.play("63")
    ask(game)
    game.play("36")
    nudge = ask(game)
    assert nudge.text.endswith(f"so here is the move. {instruction(game.position, nudge.move)}")


def test_a_nudge_in_a_lost_game_goes_with_the_next_move():
    game = Game(1)
    game.play("6a 6b 4b 4c 5d")
    assert ask(game) == ask(game) == shown(game)
    assert (shown(game).outlook, hints(game)) == ("unwinnable", 1)
    game.play(game.position.legal_moves()[0])
    assert shown(game) is None


def test_the_rule_about_spending_a_cell_is_said_only_of_a_move_that_builds_instead():
    sources = set()
    coach = Coach()
    games = [follow_hints(Position.from_deal(deal), coach)[0][:-1] for deal in (1, 2, 3)]
    for position in (it for game in games for it in game):
        nudge = finish(coach.nudge(position))
        if "before you spend a cell" in nudge.text:
            assert nudge.move.source.isdigit() and position.pile(nudge.move.target)
        if nudge.pursuit.aim.kind in ("base", "uncover", "place"):
            sources.add(nudge.move.source.isdigit())
    assert sources == {True, False}
