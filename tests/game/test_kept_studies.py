"""No word that a person wrote is lost: the latest version of each study is kept."""

import html
import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from freecell_widget import FreeCell, Game, Journal, Study, solve
from tests.widget.page import Page

HERE = Path(__file__).parent


@pytest.fixture
def journal(tmp_path):
    return tmp_path / "journal.jsonl"


@pytest.fixture(params=["both", "journal", "autosave", "no file"])
def kept(request, tmp_path, journal):
    """A board, and a function that gives all the text that outlasts its kernel."""
    save = tmp_path / "game.json"
    files = {"both": {"journal": journal, "autosave": save}, "journal": {"journal": journal}}
    board = FreeCell(1, **(files | {"autosave": {"autosave": save}}).get(request.param, {}))

    def texts():
        if request.param == "no file":
            return html.unescape(board._repr_mimebundle_()[0]["text/html"])
        if request.param == "autosave":
            Game(autosave=save, journal=journal)
        return "".join(map(str, Journal(journal).studies))

    yield board, texts
    board.close()


def deal_move_deal(board):
    board.new_game(2)
    board.move("1a")
    board.new_game(3)


def comments(journal):
    return [[text for _, text in study.comments] for study in Journal(journal).studies]


def test_an_introduction_outlasts_bringing_another_game_back(kept):
    board, texts = kept
    board.move("6a")
    board.new_game(2)
    board.comment("An introduction.")
    board.new_game(difficulty="easy")
    Page(board).ask("bring_back")
    assert "An introduction." in texts()


def test_an_introduction_that_was_rewritten_after_a_restart_is_the_same_study(kept):
    board, texts = kept
    board.comment("First words.")
    board.move("6a")
    board.restart()
    board.comment("Better words.")
    board.new_game(difficulty="easy")
    deal_move_deal(board)
    found = texts()
    assert "Better words." in found and "First words." not in found


@pytest.mark.parametrize("is_won", [True, False])
def test_words_outlast_two_more_deals(kept, is_won):
    board, texts = kept
    board.play(solve(1).moves if is_won else [])
    board.comment("Kept <whole>.")
    deal_move_deal(board)
    assert "Kept <whole>." in texts()


def test_a_comment_on_a_past_game_is_kept_and_is_there_when_it_is_opened_again(kept):
    board, texts = kept
    page = Page(board)
    board.play("6a 6b")
    board.new_game(2)
    game = page.ask("results")["data"]["recent"][0]["game"]
    for word in ("Once.", "Twice."):
        page.ask("open_past_game", game=game)
        assert board.notation == "6a 6b"
        was = page.ask("moves")["data"]["comment"]["text"]
        page.ask("annotate", was=was, text=f"{was} {word}")
        page.ask("close_past_game")
    found = texts()
    assert "{Once. Twice.}" in found and "{Once.}" not in found


@pytest.mark.parametrize("deals", [1, 3])
def test_words_reach_a_game_that_a_cell_replaced_while_they_were_typed(kept, deals):
    board, texts = kept
    page = Page(board)
    board.move("6a")
    target = {name: page.settle()[name] for name in ("game", "move")}
    page.ask("annotate", **target, text="Half")
    for deal in range(deals):
        board.new_game(deal + 2)
        board.move("1a")
    page.ask("annotate", **target, was="Half", text="Half a sentence.")
    assert "6a {Half a sentence.}" in texts()
    assert not board.study.comments


def test_words_that_their_author_never_saw_are_not_replaced():
    board = FreeCell(1)
    page = Page(board)
    board.comment("From a cell.")
    page.ask("annotate", was="", text="From")
    page.ask("annotate", was="From", text="From the box.")
    assert board.study.comments == (("", "From a cell. From the box."),)


def test_a_picture_gives_away_no_study_that_was_only_opened(journal):
    study = Study.parse('[Deal "1"] 6a {The answer.}')
    assert "The answer." not in str(FreeCell(study)._repr_mimebundle_())
    board = FreeCell(study, journal=journal)
    board.comment("Mine.")
    assert "The answer." not in str(board._repr_mimebundle_())


def test_a_study_that_is_reopened_stays_one_study(journal, tmp_path):
    files = {"journal": journal, "autosave": tmp_path / "game.json"}
    Game(1, **files).comment("One.")
    Game(**files).comment("Two.")
    Game(Journal(journal).studies[0], journal=journal).comment("Three.")
    assert comments(journal) == [["Three."]]


def test_two_boards_that_edit_one_study_both_keep_their_words(journal):
    study = Study.parse('[Deal "1"] {Given.} 6a')
    boards = [Game(study, journal=journal) for _ in "ab"]
    assert Journal(journal).studies == (study,)
    for board, words in zip(boards * 2, ["A", "B", "A again", "B again"], strict=True):
        board.comment(words)
    assert comments(journal) == [["A again"], ["B again"]]


def test_a_study_that_happens_to_read_like_another_leaves_it_alone(journal):
    Game(1, journal=journal).comment("Dig.")
    game = Game(1, journal=journal)
    game.comment("Dig.")
    game.comment("Park.")
    assert comments(journal) == [["Dig."], ["Park."]]


def test_a_game_whose_last_word_is_deleted_is_no_study(journal):
    game = Game(1, journal=journal)
    game.comment("A slip")
    game.comment("")
    assert Journal(journal).studies == ()


def test_an_edit_adds_little_to_the_journal_however_long_the_study_is(journal):
    game = Game(Study.parse(f'[Deal "1"] {{{"word " * 20_000}}} 6a'), journal=journal)
    game.redo()
    for number in range(100):
        game.comment(f"Draft {number}")
    assert journal.stat().st_size < 250_000
    assert Journal(journal).studies == (game.study,)


def test_a_journal_that_was_moved_away_starts_again_with_the_whole_study(journal):
    game = Game(1, journal=journal)
    game.comment("One.")
    game.comment("One. Two.")
    journal.unlink()
    with pytest.warns(UserWarning, match="deleted or moved"):
        game.comment("One. Two. Three.")
    assert comments(journal) == [["One. Two. Three."]]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=30)
@given(st.lists(st.text("ab}𝄞\n", max_size=4), max_size=8), st.randoms())
def test_the_latest_version_stands_in_any_order_of_lines(journal, texts, chance):
    journal.write_text("")
    game = Game(1, journal=journal)
    for text in texts:
        game.comment(text)
    lines = journal.read_text().splitlines(keepends=True) * 2
    journal.write_text("".join(chance.sample(lines, len(lines))))
    assert Journal(journal).studies == ((game.study,) if game.study.comments else ())


def test_an_annotated_result_of_an_older_journal_is_a_study(journal):
    journal.write_bytes((HERE / "journal-version-2.jsonl").read_bytes())
    assert comments(journal) == [["A start."]]
    Game(Journal(journal).studies[0], journal=journal).comment("More.")
    assert comments(journal) == [["More.", "A start."]]


def test_the_annotated_games_of_an_older_save_are_studies(journal, tmp_path):
    save, content = tmp_path / "game.json", json.loads((HERE / "save-version-3.json").read_text())
    content["earlier_results"][0]["played"] |= {"title": "An earlier one"}
    save.write_text(json.dumps(content))
    Game(autosave=save, journal=journal)
    assert [it.title for it in Journal(journal).studies] == ["An earlier one", "The last cell"]


def test_a_restart_adds_little_to_the_journal_however_long_the_study_is(journal):
    words = "a \\} word " * 15_000
    chapter = Study.parse(f'[Deal "1"] {{{words}}} 6a ({{Or}} 6b {{no}}) 6b')
    page = Page(board := FreeCell(Study.join([chapter, chapter]), journal=journal))
    size = journal.stat().st_size
    for column in "1234":
        board.move(f"{column}a")
        board.restart()
    assert journal.stat().st_size < size + 10_000
    assert Journal(journal).studies == (board.study,)
    assert Journal(journal).results[0].study.lines[0] == "1a"
    page.ask("open_past_game", game=page.ask("results")["data"]["recent"][-1]["game"])
    assert (board.notation, board.study.chapters[1].comments) == ("1a", chapter.comments)
    assert chapter.comments[0] in board.study.comments


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("has_journal", [False, True])
def test_a_saved_study_gives_way_to_a_new_text_until_it_is_written_on(
    tmp_path, journal, has_journal
):
    def run_cell(words):
        study = Study.parse(f'[Deal "1"] {{{words}}} 6a 6b')
        files = {"autosave": tmp_path / "game.json", "journal": journal if has_journal else None}
        return Game(study, **files)

    run_cell("First.").redo()
    run_cell("Second.").redo()
    game = run_cell("Second.")
    assert "Second." in str(game.study) and game.notation == "6a"
    game.comment("Mine.")
    for _ in range(2):
        with pytest.warns(UserWarning, match="in place of the study"):
            assert run_cell("Third.").study == game.study
