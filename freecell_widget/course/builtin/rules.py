"""Lessons on the rules."""

from ...engine.cards import Card
from ...engine.position import Position
from ...engine.rules import Rules
from ...language.sentences import say
from ..goals.makers import Goal
from ..goals.measured import EmptyCells, EmptyColumn, Onto
from ..lesson import Lesson
from ..step import Step
from .parts import both, home, laid_out, run

# Until autoplay has been explained, no card moves by itself.
BY_HAND = Rules(autoplay="off")
NO_CELLS = Rules(autoplay="off", cells=0)


def rules_lessons() -> tuple[Lesson, ...]:
    return _foundations(), _columns(), _free_cells(), _empty_columns(), _supermoves(), _autoplay()


def _foundations() -> Lesson:
    steps = [
        Step(
            laid_out("KS", rules=BY_HAND),
            say(
                "You win by moving all 52 cards to the four foundations at the top right, which "
                "are called home. Only K♠ is left. Drag it onto Q♠, or click it and then click Q♠."
            ),
            Goal.win(),
            hint=say("The spades are on the last foundation."),
            arrows=[("KS", "hs")],
            solution="1h",
            explanation=say(
                "That is a win: each foundation holds one suit, from the ace to the king."
            ),
        ),
        Step(
            laid_out("KH / JH / KC QH", rules=BY_HAND),
            say(
                "A foundation takes its suit in order: A (the ace), 2 to 10, J, Q, K. A card can "
                "move only when no other card covers it. Send these four cards home."
            ),
            Goal.win(),
            hint=say("The hearts have reached 10♥, so the jack is next."),
            marks=["hh", "hc"],
            solution="2h 3h 1h 3h",
            explanation=say("The hearts went in order, and K♣ had to wait until Q♥ was off it."),
        ),
        Step(
            Position.from_deal(1144, rules=BY_HAND),
            say(
                "A real game starts like this, with eight columns and empty foundations. Every "
                "foundation starts with its ace. Send A♠ home, then 2♠, then 3♠."
            ),
            home("3S"),
            hint=say("A♠ is at the end of column 5, counting from the left."),
            arrows=[("AS", "hs")],
            solution="5h 6h 5h",
            explanation=say(
                "Most aces start out covered. The next lessons show how to dig them out."
            ),
        ),
    ]
    return Lesson("foundations", say("The goal and the foundations"), steps)


def _columns() -> Lesson:
    steps = [
        Step(
            laid_out(
                "8H 9H / JH TD / KD JS JC / QD TS / 9D KH / QS TC KS / QC QH JD / KC TH",
                rules=NO_CELLS,
            ),
            say(
                "A card can move onto the end of another column, if that card is one rank higher "
                "and of the other colour. 9♥ covers 8♥. Move 9♥ onto the one card that takes it."
            ),
            Goal.free("8H"),
            hint=say("A red nine needs a black ten."),
            max_moves=1,
            marks=["9H"],
            solution="14",
            explanation=say(
                "Columns build down, red on black and black on red. The suit does not matter."
            ),
        ),
        Step(
            laid_out(
                "8D 9S TH / QD TD JC / 9H KS / 8S KH / KC QC JD / QH JH / KD QS TS / TC JS 9D",
                rules=NO_CELLS,
            ),
            say(
                "A card that you have moved can take the next one. Move the two cards that cover "
                "8♦, then send it home: three moves in all."
            ),
            home("8D"),
            hint=say("10♥ needs a black jack, and then 9♠ needs a red ten."),
            max_moves=3,
            marks=["8D"],
            solution="12 12 1h",
            explanation=say(
                "J♣ 10♥ 9♠ is called a run: cards that go down in alternating colours."
            ),
        ),
        Step(
            laid_out(
                "8H 9C / TD QH / 9D KS / TS 8C KD / KH JD JC / TH TC 9H / QS KC JS / QC QD JH",
                rules=NO_CELLS,
            ),
            say(
                "9♣ covers 8♥ and needs a red ten, but both red tens are covered too. Make a place "
                "for 9♣, and uncover 8♥ in two moves."
            ),
            Goal.free("8H"),
            hint=say("Only Q♥ covers 10♦, and a red queen goes on a black king."),
            max_moves=2,
            marks=["TD", "TH"],
            solution="23 12",
            explanation=say(
                "Most of FreeCell is this: working backwards from the card that you want."
            ),
        ),
    ]
    return Lesson("columns", say("Building columns"), steps)


def _free_cells() -> Lesson:
    steps = [
        Step(
            laid_out(
                "TS 9H KS / QH JS / TC JH / TD TH / KC QS / QD KD / QC JC / KH JD", "", BY_HAND
            ),
            say(
                "The four places at the top left are free cells. Each holds any one card. No card "
                "takes a king, so move K♠ to a free cell, and then send 9♥ home."
            ),
            home("9H"),
            hint=say("Any empty cell will do."),
            max_moves=2,
            arrows=[("KS", "a")],
            solution="1a 1h",
            explanation=say("A free cell takes a card that has nowhere else to go."),
        ),
        Step(
            laid_out(
                "KH JD / 9S 8D TS / KS QS / KD KC / TH JC / JH JS / QH QC / QD TD", "9D TC", BY_HAND
            ),
            say(
                "A card leaves its cell by the usual rules: it goes home, or onto a column that "
                "takes it. Empty both cells in two moves."
            ),
            EmptyCells(4),
            hint=say("The clubs have reached 9♣, and 9♦ needs a black ten."),
            max_moves=2,
            marks=["9D", "TC"],
            solution="bh a2",
            explanation=say("Going into a cell is always easy. Coming out needs the right card."),
        ),
        Step(
            laid_out(
                "9H KS / QD JH / 9D TH / TC JD / QS / QH JC / JS QC / 9S TD", "KH KD TS KC", BY_HAND
            ),
            say(
                "K♠ covers 9♥ again, but now every cell is full. Make room, and get 9♥ home in "
                "three moves."
            ),
            home("9H"),
            hint=say("One of the cards in the cells fits on a column."),
            max_moves=3,
            marks=["9H"],
            solution="c4 1c 1h",
            explanation=say(
                "With four full cells there is little that you can do. Try to keep one empty."
            ),
        ),
    ]
    return Lesson("free-cells", say("Free cells"), steps)


def _empty_columns() -> Lesson:
    steps = [
        Step(
            laid_out(
                "9H JS / JD TH / 9C 9D TS / / QS QC / QD TD / JC QH JH / 9S TC",
                "KH KD KS KC",
                BY_HAND,
            ),
            say(
                "An empty column takes any card, not only a king. The cells are full. Uncover 9♥ "
                "in one move."
            ),
            Goal.free("9H"),
            hint=say("Column 4 is empty."),
            max_moves=1,
            marks=["9H"],
            solution="14",
            explanation=say(
                "An empty column is better than a cell, because you can build on its card."
            ),
        ),
        Step(
            laid_out(
                "JC JS JD / 9H 9C QS / KH QC / TC JH / 9D TH / KS QD / KD TS TD / KC QH",
                rules=BY_HAND,
            ),
            say(
                "You make an empty column by moving all its cards away. Empty column 4 in two "
                "moves, without using a cell."
            ),
            both(EmptyColumn(), EmptyCells(4)),
            hint=say("J♥ needs a black queen, and 10♣ can follow it."),
            max_moves=2,
            marks=["TC", "JH"],
            solution="42 42",
            explanation=say("You now have five places for any card: four cells and a column."),
        ),
        Step(
            laid_out(
                "9D KS / KD TS / 9C 9H QC / JD JC / JH / JS TH / QS TC / 9S TD",
                "KH QD QH KC",
                BY_HAND,
            ),
            say(
                "K♠ covers 9♦, and the cells are full. Make an empty column for the king, and get "
                "9♦ home in three moves."
            ),
            home("9D"),
            hint=say("Column 5 holds only one card."),
            max_moves=3,
            marks=["9D"],
            solution="53 15 1h",
            explanation=say("A king fits on no card, so an empty column is a good place for it."),
        ),
    ]
    return Lesson("empty-columns", say("Empty columns"), steps)


def _supermoves() -> Lesson:
    six_in_a_run = laid_out(
        "9D QH JS TD 9C 8H 7S / 9H 8C 8S / QS 7H KC / JD TH TC / / JC TS / KS JH / QD QC 9S",
        "KD KH",
        BY_HAND,
    )
    steps = [
        Step(
            laid_out(
                "TD QH JS / KS QS / TC KC / TH JC / QD JD / KH QC / KD / TS JH",
                rules=Rules(autoplay="off", supermove="single"),
            ),
            say(
                "Strictly, cards move one at a time, and in this step they must. Carry the run Q♥ "
                "J♠ onto K♣ in three moves, with the help of a free cell."
            ),
            run("KC QH JS"),
            hint=say("J♠ waits in a cell while Q♥ moves."),
            max_moves=3,
            arrows=[("QH", "KC")],
            solution="1a 13 a3",
            explanation=say("One empty cell carried two cards, and it is empty again."),
        ),
        Step(
            laid_out(
                "TH QH JS TD 9C / KH JC / 8C KS / TS TC / QD JH / KC JD / QC / QS", "KD", BY_HAND
            ),
            say(
                "Usually the board does that work for you, as one supermove. It moves one card, "
                "plus one for each empty cell: three empty cells move 4. Move Q♥ onto K♠, and its "
                "run comes with it."
            ),
            run("KS QH JS TD 9C"),
            hint=say("Take hold of the run by its highest card."),
            max_moves=1,
            arrows=[("QH", "KS")],
            solution="13",
            explanation=say("That one supermove stood for seven single moves."),
        ),
        Step(
            laid_out(
                "9H QH JS TD 9C / KH JH / QS KS / 8S 9S / 8C JC / QC KC / QD JD / TS TC",
                "KD TH",
                BY_HAND,
            ),
            say(
                "The same run of 4 must go onto K♠, but two empty cells move only 3. Do it in two "
                "moves."
            ),
            run("KS QH JS TD 9C"),
            hint=say("First empty a third cell."),
            max_moves=2,
            arrows=[("QH", "KS")],
            solution="b5 13",
            explanation=say("Each card in a cell makes your longest supermove shorter."),
        ),
        Step(
            six_in_a_run,
            say(
                "Each empty column doubles the number, because part of the run can wait there. Two "
                "empty cells and one empty column move (1 + 2) \u00d7 2 = 6. Move the run from Q♥ "
                "to 7♠ onto K♣."
            ),
            run("KC QH JS TD 9C 8H 7S"),
            hint=say("Take hold of Q♥."),
            max_moves=1,
            arrows=[("QH", "KC")],
            solution="13",
            explanation=say(
                "Three cards waited in the empty column while the other three crossed."
            ),
        ),
        Step(
            six_in_a_run,
            say(
                "An empty column cannot be both the place to wait and the target. Here is the same "
                "position. Move as much of the run as you can to the empty column, in one move."
            ),
            Onto(Card.parse("9C"), None),
            hint=say("Only the two empty cells help: 1 + 2 = 3 cards."),
            max_moves=1,
            marks=[5],
            solution="15v3",
            explanation=say(
                "The same space moves 6 cards onto a card, but only 3 to the empty column."
            ),
            traps=[
                ("15v1", say("That moved 1 card, and two empty cells can move more.")),
                ("15v2", say("That moved 2 cards, and two empty cells can move one more.")),
            ],
        ),
        Step(
            laid_out(
                "TH QH JS TD 9C / TS JH / 8C QD / QS QC / / TC / JD KS / JC",
                "KD KH KC",
                Rules(autoplay="off", supermove="additive"),
            ),
            say(
                "Some programs count differently. Under the additive rule, used in this step only, "
                "an empty column adds one card, like a cell. One empty cell and one empty column "
                "then move 3, not 4. Q♥ cannot reach K♠, so move the other three onto a card."
            ),
            run("QD JS TD 9C"),
            hint=say("J♠ needs a red queen."),
            max_moves=1,
            marks=["JS", "TD", "9C"],
            solution="13",
            explanation=say("With no empty column the rules agree: three empty cells move 4."),
        ),
    ]
    return Lesson("supermoves", say("Supermoves"), steps)


def _autoplay() -> Lesson:
    steps = [
        Step(
            Position.from_deal(234),
            say(
                "In a real game, after each of your moves, the cards that you no longer need go "
                "home by themselves. This is autoplay. Uncover A♠ in one move, and watch."
            ),
            home("2S"),
            hint=say("Q♦ covers the ace in column 3."),
            max_moves=1,
            marks=["AS"],
            solution="3a",
            explanation=say("A♠ and 2♠ cost you no moves. Aces and twos go as soon as they can."),
        ),
        Step(
            laid_out("9C KD / TD JD / TS TH / JS TC / QS QH JC / KH KC / QD JH / QC KS"),
            say(
                "A higher card waits while another might need to lie on it. 10♥ could go home, but "
                "autoplay leaves it for 9♣. Uncover 9♣ in one move, and both will go."
            ),
            home("9C TH"),
            hint=say("Only K♦ covers 9♣."),
            max_moves=1,
            marks=["9C", "TH"],
            solution="1a",
            explanation=say("Once both black nines were home, nothing could need 10♥."),
            traps=[("3h", say("You may send 10♥ home yourself, but 9♣ is still covered."))],
        ),
        Step(
            laid_out("9C TD / 9D JH / JD JC / QH / QC / QS / QD JS / TS TC", "KS KH KC KD"),
            say(
                "Autoplay is careful, and you can overrule it. It leaves J♥ because the black tens "
                "are still in play, but J♥ is in the way of 9♦. Get both home in one move."
            ),
            home("9D JH"),
            hint=say("The hearts have reached 10♥."),
            max_moves=1,
            marks=["JH", "9D"],
            solution="2h",
            explanation=say("You sent J♥ yourself, and autoplay took 9♦."),
        ),
        Step(
            laid_out("TS KH / KC QH JS / KS QD / KD QS"),
            say(
                "Once no card covers a lower one, autoplay finishes the game. Find the one card "
                "that is out of order, and win in one move."
            ),
            Goal.win(),
            hint=say("K♥ covers 10♠."),
            max_moves=1,
            solution="15",
            explanation=say("Those are all the rules. The next lessons are about playing well."),
        ),
    ]
    return Lesson("autoplay", say("Autoplay"), steps)
