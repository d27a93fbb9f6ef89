"""Each template says what its fact means, and every sentence can be worded again."""

import re
from gettext import NullTranslations
from typing import get_args

import pytest

from freecell_widget import Card, Game, Position, Rules
from freecell_widget.coach.aims import Aim, AimKind
from freecell_widget.coach.analysis import headline
from freecell_widget.coach.losses import facts as obstacles
from freecell_widget.coach.losses.blame import CAUSES, Blame
from freecell_widget.coach.reasons import facts
from freecell_widget.coach.reasons.facts import Event
from freecell_widget.coach.words.aims import aim_text, reached_text
from freecell_widget.coach.words.losses import blame_text, obstacle_text
from freecell_widget.coach.words.moves import instruction, later, making, move_named
from freecell_widget.coach.words.reasons import reasons_text
from freecell_widget.language.sentences import worded
from tests.coach.play import turns_of

AD, C2, C3, D4, H4, H6, C7, S7, H9, KD = map(
    Card.parse, ["AD", "2C", "3C", "4D", "4H", "6H", "7C", "7S", "9H", "KD"]
)
RUN = (H9, Card.parse("8S"), Card.parse("7D"), Card.parse("6C"))
BURIAL = obstacles.Burial(AD, "1", (KD, H6), ())

REASONS = {
    facts.Wins(True): "That wins the game: the rest go home by themselves.",
    facts.WinsIn(1): "From there the plan wins in 1 move.",
    facts.GoHome((AD,)): "After this move, A♦ goes home by itself.",
    facts.GoHome((AD, C2, C3, D4)): "After this move, four cards go home by themselves.",
    facts.UncoversHome(AD, (C2, C3), "4"): (
        "That uncovers A♦, which goes home with 2♣ and 3♣. Column 4 is then empty."
    ),
    facts.Reaches(C7, True, Event(1, (H6,), C7)): (
        "That uncovers 7♣, which takes 6♥ on the next move."
    ),
    facts.Reaches(H6, True, Event(2, (H6,), C7)): (
        "That uncovers 6♥, which moves onto 7♣ two moves later."
    ),
    facts.Reaches(AD, False, Event(3, (AD,), "home")): (
        "That digs towards A♦, which goes home three moves later."
    ),
    facts.Reaches(KD, False, Event(4, (KD,), "column")): (
        "That digs towards K♦, which moves to an empty column four moves later."
    ),
    facts.Reaches(C2, False, is_needed=True): (
        "That digs towards 2♣, the next card for its foundation."
    ),
    facts.HelpsToEmpty("3", 2): "That helps to clear column 3, which is empty two moves later.",
    facts.EmptiesColumn("3", filler=Event(1, RUN, "column")): (
        "That empties column 3, ready for 9♥ and the three cards on it on the next move."
    ),
    facts.EmptiesColumn("3", long_run=Event(2, RUN, KD)): (
        "That empties column 3, which makes room to move the run from 9♥ in one piece."
    ),
    facts.FreesCell(filler=Event(2, (KD,), "cell")): (
        "That frees a cell, and K♦ needs one two moves later."
    ),
    facts.WayOut(Event(28, (H6,), C7)): "6♥ comes out onto 7♣ much later.",
    facts.TakesLastCell(Event(2, (C2,), "home")): (
        "It takes the last cell. You get one back two moves later, when 2♣ goes home."
    ),
    facts.Follows(C2, Event(1, (C3,), "home")): "3♣ follows 2♣ home on the next move.",
    facts.NotNeeded(H6): "No card left in play could go on 6♥.",
    facts.Takes(C7, Event(1, (H6,), C7)): "7♣ can then take 6♥ on the next move.",
    facts.BuildsRun(5): "The move builds a run of five cards.",
    facts.MovesBack(): "You can move back on the next move.",
    facts.FillsLastColumn(): "It fills the last empty column.",
    facts.Covers(AD): "It puts more on top of A♦, which its foundation needs next.",
}
OBSTACLES = {
    BURIAL: "A♦ stays under K♦ and 6♥.",
    obstacles.Stuck(None): "No card can move.",
    obstacles.Stuck(BURIAL): "No card can move, and A♦ stays under K♦ and 6♥.",
    obstacles.FewMoves((H9, C3), True, BURIAL): (
        "All you can ever do is move 9♥ and 3♣ back and forth, and A♦ stays under K♦ and 6♥."
    ),
    obstacles.FewMoves((H9,), False, BURIAL): (
        "You can only ever move 9♥, and A♦ stays under K♦ and 6♥."
    ),
    obstacles.CellsHeld((H9, C3), (), BURIAL): (
        "No cell can ever be emptied, because 9♥ and 3♣ never get a place to go. "
        "A♦ stays under K♦ and 6♥."
    ),
    obstacles.CellsHeld((C3,), ((D4, "unready"), (H4, "unready")), BURIAL): (
        "3♣ can never leave its cell, as no column can be emptied for it. "
        "3♣ would fit on 4♦ or 4♥, but you can never get either on top of a column while "
        "3♣ is uncovered. A♦ stays under K♦ and 6♥."
    ),
    obstacles.Blocked(BURIAL, True, ((C7, "home"), (S7, "cell"))): (
        "A♦ can never be uncovered. 6♥ lies over it, and never gets a free cell or an empty "
        "column. 7♣ would take 6♥, but is already home. 7♠ would take 6♥, but is stuck in a cell."
    ),
    obstacles.Blocked(obstacles.Burial(AD, "1", (KD,), (H9, C3)), False, ()): (
        "A♦ can never be dug out. You can move 3♣ and 9♥ off it, "
        "but then no column is free for K♦. A king goes on no other card."
    ),
    obstacles.Either(C2, C3): (
        "You can get 2♣ home, or have 3♣ free to follow it, but never both at once. "
        "So 3♣ never gets home."
    ),
    obstacles.Searched(): "Every line was searched, and none of them wins.",
}
KEEPING = "you could have won by keeping it as a place for 6♥."
BLAMES = {
    Blame("last-cell", KD): "That takes the last cell, and K♦ can never leave it.",
    Blame("last-column"): "That fills the last empty column.",
    Blame("trapped-card", KD): "K♦ can never come out of the cells again.",
    Blame("used-place", C7, H6): f"That uses up 7♣: {KEEPING}",
    Blame("buried-card", AD): "That puts more on top of A♦.",
    Blame("early-home", C7, H6): f"7♣ goes home too early: {KEEPING}",
    Blame("early-home", C7, H6, True): f"Autoplay then takes 7♣ too early: {KEEPING}",
    Blame("other"): "",
}
# On deal 1, 7♣ lies in column 7.
AIMS = {
    Aim("dig", 1, C7): "Dig out 7♣ in column 7",
    Aim("base", 1, C7, H6, AD): "Uncover 7♣ in column 7, as a place for 6♥, which covers A♦",
    Aim("uncover", 1, C7, wanted=AD): "Uncover 7♣ in column 7, on the way to A♦",
    Aim("uncover", 1, C7, H9): "Uncover 7♣ in column 7, so that it can go onto 9♥",
    Aim("column", 1, C7, KD): "Empty column 7, to make room for K♦",
    Aim("place", 1, None, H6, AD): "Make a place for 6♥, which covers A♦",
    Aim("cell", 1, None, KD): "Get a cell back before you park K♦",
    Aim("cells", 1): "Empty the cells",
    Aim("home", 1): "Build up the foundations",
    Aim("back", 1, C7): "Bring 7♣ back into play",
    Aim("release", 0, C7): "Uncover 7♣ in column 7, and the rest go home",
    Aim("win", 0): "Finish the game",
}


def test_each_reason():
    assert {fact: reasons_text([fact]) for fact in REASONS} == REASONS
    assert set(map(type, REASONS)) == set(get_args(facts.Reason))


def test_each_obstacle():
    assert {fact: obstacle_text(fact) for fact in OBSTACLES} == OBSTACLES
    assert set(map(type, OBSTACLES)) == set(get_args(obstacles.Obstacle))


def test_each_cause():
    assert {fact: blame_text(fact) for fact in BLAMES} == BLAMES
    assert {fact.cause for fact in BLAMES} == set(CAUSES)


def test_each_aim():
    start = Position.from_deal(1)
    assert {aim: aim_text(aim, start) for aim in AIMS} == AIMS
    assert {aim.kind for aim in AIMS} == set(get_args(AimKind))
    assert all(reached_text(aim, start).startswith("Aim reached: ") for aim in AIMS)


@pytest.mark.parametrize(
    ("notation", "named", "order", "subject"),
    [
        ("1a", "10♠ to a free cell", "Move 10♠ to a free cell.", "Moving 10♠ to a free cell"),
        ("1h", "10♠ home", "Send 10♠ home.", "Sending 10♠ home"),
        ("hh2", "9♥ onto 10♣", "Take 9♥ back onto 10♣.", "Taking 9♥ back onto 10♣"),
        (
            "15v4",
            "K♦ and the three cards on it to an empty column",
            "Move K♦ and the three cards on it to an empty column.",
            "Moving K♦ and the three cards on it to an empty column",
        ),
    ],
)
def test_each_way_to_name_a_move(notation, named, order, subject):
    start = Position.from_piles(
        ["KS KD QS JH TS", "KC QC JC JS TC", "KH QH TH"],
        rules=Rules(take_back=True, autoplay="off"),
    )
    (turn,) = turns_of(start, notation)
    said = [words(start, turn.move) for words in (move_named, instruction, making)]
    assert said == [named, order, subject]


def test_nobody_counts_more_than_ten_moves_ahead():
    assert [later(10), later(11)] == ["ten moves later", "much later"]


class Blank(NullTranslations):
    """A language with no words, in which only the places are left."""

    def gettext(self, template):
        return " ".join(re.findall(r"\{\w+\}", template))

    def pgettext(self, context, template):
        return self.gettext(template)

    def ngettext(self, one, several, count):
        return self.gettext(several)


def test_no_english_is_left_in_another_language():
    game = Game(1)
    game.play("6a 6b 4b 4c")
    hint, analysis = game.hint(), game.analyze()
    game.play("5d")
    texts = [hint.text, hint.aim, headline(analysis), game.hint().text, headline(game.analyze())]
    parts = (*analysis.options, *analysis.plan, *game.review().notes)
    for text in (*texts, *(part.text for part in parts)):
        assert not re.search("[a-z]", worded(text, Blank())), text
