"""What Progress makes of simulated players, each with one planted fault or none."""

import json
import pickle
import random
from pathlib import Path
from statistics import fmean

import pandas
import pytest

from benchmarks.players import casual_from
from freecell_widget import FreeCell, Game, Journal, Lesson, Position, puzzles, solve
from freecell_widget.coach.reviews.par import par_of
from freecell_widget.progress import examining
from freecell_widget.solver.slices import finish
from scripts.plant_faults import opening
from tests.game.planted import PLANTED, record
from tests.support import no_search
from tests.widget.page import Page

LAST_CELL, LAST_COLUMN = PLANTED["last-cell"], PLANTED["last-column"]


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)  # only for speed
    return tmp_path / "learner.jsonl"


@pytest.mark.parametrize("fault", PLANTED)
def test_the_planted_fault_is_named_for_nine_players_of_ten(path, fault):
    """Each has it in five games, and loses two more for other reasons."""
    chance = random.Random(fault)
    others = [games[0] for name, games in PLANTED.items() if name != fault]
    named = []
    for player in range(10):
        games = chance.sample(PLANTED[fault], 5) + chance.sample(others, 2)
        record(own := path.with_stem(str(player)), chance.sample(games, len(games)))
        named.append(Journal(own).insights().weakness)
    assert named.count(fault) >= 9, named


def play_small_games(path, deals, move):
    game = Game(1, journal=path)
    for deal in deals:
        game.new_game(opening(deal, cells=4, home=6))
        while game.status != "won":
            move(game)
    return Journal(path).insights()


def test_detours_are_named_for_nine_players_of_ten(path):
    def dither(game):
        """Park a card and put it back, and then make three good moves."""
        for move, after in game.position.successors():
            back = [it for it, again in after.successors() if again.key == game.position.key]
            if back:
                game.play([move, back[0]])
                break
        game.play(solve(game.position, effort="quick").moves[:3])

    chance = random.Random(1)
    found = [
        play_small_games(path.with_stem(str(player)), chance.sample(range(1, 9), 6), dither)
        for player in range(10)
    ]
    assert [it.weakness for it in found].count("detours") >= 9
    assert "Taking the long way round" in found[0].text


def test_a_player_who_never_loses_gets_slow_moves_to_practise_and_moves_over_par(path, monkeypatch):
    game, pars = Game(1, journal=path), []
    for deal in range(1, 7):
        game.new_game(start := opening(deal, cells=4, home=3))
        game.play(turn.move for turn in casual_from(start, deal))
        pars.append(len(finish(par_of(start)).moves))
    found = Journal(path).insights()
    over = [row.move_count - par for row, par in zip(found.games, pars, strict=True)]
    assert [row.over_par for row in found.games] == over
    assert found.weakness == "detours" and "One reason for slow moves came up most" in found.text
    shown = Page(FreeCell(journal=path)).ask("progress")["data"]["page"]
    trend = f"{round(fmean(over[:3]))} at first, {round(fmean(over[3:]))} lately"
    assert ("Moves over par", trend) in [
        (it["title"], it["figure"]) for it in shown["charts"][0][1]
    ]
    assert all("may have cost" in example["text"] for example in shown["examples"])
    steps = Lesson.from_journal(Journal(path)).steps
    assert len({step.text for step in steps}) == len(steps) > 5
    assert any("may have cost" in step.explanation for step in steps)
    monkeypatch.setattr(examining, "_remembered", {})
    with no_search():
        assert Journal(path).insights() == found


def test_a_player_who_follows_hints_has_no_weakness(path):
    found = play_small_games(path, range(1, 7), lambda game: game.move(game.hint().move))
    assert (found.weakness, {row.causes for row in found.games}) == (None, {()})
    assert "too little to go on" in found.text
    with pytest.raises(ValueError, match="no mistake"):
        Lesson.from_journal(Journal(path))


def test_the_counts_are_true_and_the_rows_are_ready_for_pandas(path):
    record(path, [*LAST_CELL[:3], LAST_COLUMN[0]])
    found = Journal(path).insights()
    assert "in 3 of 4 games" in found.text and "3 of your 4 losing moves" in found.text
    table = pandas.DataFrame(found.games)
    assert " ".join(table) == (
        "when deal won move_count hints causes full_cells cell_wait first_column detours over_par"
    )
    assert list(table.causes) == [("last-cell",)] * 3 + [("last-column",)]
    assert table.when.is_monotonic_increasing
    assert pickle.loads(pickle.dumps(found)) == found and hash(found)
    assert found._repr_html_().count("<figure") == 3
    assert Journal(path).insights(last=3).weakness is None


def test_a_loss_that_was_undone_counts(path):
    record(path, LAST_CELL[:3], undoes=True)
    found = Journal(path).insights()
    assert (found.weakness, [row.won for row in found.games]) == ("last-cell", [True] * 3)
    assert "You took back 3 such moves" in found.text


@pytest.mark.parametrize("order", [1, -1])
def test_a_tie_goes_to_the_latest(path, order):
    record(path, [*LAST_CELL[:3], *LAST_COLUMN[:3]][::order])
    assert Journal(path).insights().weakness == ("last-column" if order == 1 else "last-cell")


def test_too_little_is_said_to_be_too_little(path):
    path.write_bytes(Path(__file__).with_name("journal-version-1.jsonl").read_bytes())
    record(path, LAST_CELL[:2])
    found = Journal(path).insights()
    assert (found.weakness, len(found.games), found.games[0].full_cells) == (None, 4, None)
    assert "too little to go on" in found.text and "2 are on record" in found.text
    path.write_text("")
    assert "too little to go on" in Journal(path).insights()._repr_html_()


@pytest.mark.parametrize("count", [0, -1, 2.5, True, "3"])
def test_a_count_must_be_a_whole_number(path, count):
    path.touch()
    with pytest.raises(ValueError, match="last must be"):
        Journal(path).insights(last=count)
    with pytest.raises(ValueError, match="count must be"):
        Lesson.from_journal(Journal(path), count=count)


def before_the_loss(planted) -> Position:
    return planted._replace(moves=planted.moves[:-1]).end


def test_a_mistake_comes_back_until_it_is_solved_cleanly(path):
    record(path, games := [*LAST_CELL[:3], LAST_COLUMN[0]])
    lesson = Lesson.from_journal(Journal(path), count=4)
    clean, failed, hinted, skipped = starts = [step.position for step in lesson.steps]
    assert starts == [before_the_loss(games[index]) for index in (2, 1, 0, 3)]
    board = FreeCell.lesson(lesson, journal=path)
    for step in lesson.steps[:3]:
        if step.position == failed:
            board.move(games[1].moves[-1])
            assert board.progress.state == "failed"
            board.restart()
        if step.position == hinted:
            board.hint()
        board.play(step.solution)
        board.next_step()
    board.skip_step()
    again = Lesson.from_journal(Journal(path), count=3)
    assert [step.position for step in again.steps] == [failed, hinted, skipped]
    FreeCell.lesson(again, journal=path).play(again.steps[0].solution)
    left = [step.position for step in Lesson.from_journal(Journal(path), count=99).steps]
    assert left[0] == hinted and not {clean, failed} & set(left[:2])


def test_practice_reaches_back_past_the_latest_games(path, monkeypatch):
    monkeypatch.setattr("freecell_widget.course.past_mistakes.LAST_GAMES", 1)
    record(path, [LAST_CELL[0], LAST_CELL[1]._replace(moves=LAST_CELL[1].moves[:1])])
    [step] = Lesson.from_journal(Journal(path), count=1).steps
    assert step.position == before_the_loss(LAST_CELL[0])


def test_progress_shows_at_once_can_be_stopped_and_searches_only_once(path, monkeypatch):
    monkeypatch.setattr(examining, "_remembered", {})
    monkeypatch.setattr("freecell_widget.widget.jobs.SECONDS_AT_A_TIME", 1e-4)
    record(path, LAST_CELL[:3])
    page = Page(FreeCell(journal=path))
    first = page.heard(number := page.send("progress"))[0]["news"]["page"]
    assert "3 games are still" in first["headline"] and first["charts"]
    page.ask("stop_search", kind="progress")
    assert "data" not in page.answer(number)
    found = page.ask("progress")["data"]
    assert (found["lesson"]["name"], found["canPractise"]) == ("cell-loans", True)
    examining._remembered.clear()  # as in a new kernel
    page, written = Page(FreeCell(journal=path)), path.read_bytes()
    with no_search():
        assert page.ask("progress")["data"] == found
        assert Journal(path).insights().weakness == "last-cell"
    assert path.read_bytes() == written


@pytest.mark.parametrize(
    "damage",
    [
        {"losses": 3},
        {"detours": [[1, 2, "1a"]]},
        {"detours": [7]},
        {"own_moves": -1},
        {"slow": [[0, 1, "1a", "", [0]]]},
        {"slow": [[0, 999, "", "", []]]},
    ],
)
def test_stored_findings_that_do_not_hold_are_found_again(path, monkeypatch, damage):
    record(path, LAST_CELL[:1])
    Page(FreeCell(journal=path)).ask("progress")
    expected = Journal(path).insights()
    result, findings = map(json.loads, path.read_text().splitlines())
    findings["findings"] |= damage
    path.write_text(f"{json.dumps(result)}\n{json.dumps(findings)}\n")
    monkeypatch.setattr(examining, "_remembered", {})
    assert Journal(path).insights() == expected


def test_progress_tells_first_time_solves_from_the_others():
    board = FreeCell.lesson(lesson := puzzles(3, seed=1))
    first, second, _ = lesson.steps
    board.play(first.solution)
    board.next_step()
    board.skip_step()
    board.skip_step()
    for number, step in enumerate((first, second), 1):
        board.start_lesson(lesson, step=number)
        board.play(step.solution)
    found = Page(board).ask("progress")["data"]
    assert [figure for _, figure in found["puzzles"]] == ["1 of 3"] * 3
    assert "keeps no journal" in found["page"]["paragraphs"][-1]
