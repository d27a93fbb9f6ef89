"""A lesson on one deal, from its first move to the win."""

from ...engine.position import Position
from ...language.sentences import say
from ..goals.makers import Goal
from ..goals.measured import EmptyCells, EmptyColumn
from ..lesson import Lesson
from ..lines import line_of
from ..step import Step
from .parts import both, home, run

DEAL = 300
# Each step starts where the one before it ends, if it is played this way.
STAGES = (
    "4a",
    "45 41",
    "2b 42 24 2c",
    "82 85 15",
    "38 3d 35",
    "6h 7h 16",
    "b6 52v6 64v3 5b 64 68 1h 16",
)


def whole_game() -> Lesson:
    starts = [Position.from_deal(DEAL)]
    for stage in STAGES:
        starts.append(line_of(starts[-1], stage)[-1].position)
    steps = [
        Step(
            starts[0],
            say(
                "Now a whole game, deal {deal}, in seven stages. Read it first. A♠ is uncovered, "
                "column 4 hides A♥ and A♣, and A♦ is deep in column 2. Get A♥ home in one move.",
                deal=DEAL,
            ),
            home("AH"),
            hint=say("A king is a dear loan, but this one opens a column with two aces."),
            max_moves=1,
            marks=["AS", "AH", "AC", "AD"],
            solution=STAGES[0],
            explanation=say("Two aces are home, for one cell."),
        ),
        Step(
            starts[1],
            say("Build before you borrow. Get A♣ home in two moves, without filling another cell."),
            both(home("AC"), EmptyCells(3)),
            hint=say("Q♠ needs a red king, and 9♥ a black ten."),
            max_moves=2,
            marks=["AC"],
            solution=STAGES[1],
            explanation=say("That cost nothing, and 2♣ followed its ace."),
        ),
        Step(
            starts[2],
            say(
                "Four cards cover A♦. 2♥ will leave by itself, and 6♣ needs a red seven. Get A♦ "
                "home in four moves, and keep one cell empty."
            ),
            both(home("AD"), EmptyCells(1)),
            hint=say("Once 6♣ is uncovered it can take 5♥, and that uncovers 7♦ for them both."),
            max_moves=4,
            marks=["AD"],
            solution=STAGES[2],
            explanation=say(
                "Every ace is home. One cell is left, so look for moves that need none."
            ),
        ),
        Step(
            starts[3],
            say(
                "Tidy up without the last cell. Get 2♦ home, then gather J♥ and 10♠ 9♥ onto Q♠: "
                "three moves in all."
            ),
            both(home("2D"), run("QS JH TS 9H")),
            hint=say("4♦ covers 2♦ and needs a black five."),
            max_moves=3,
            arrows=[("JH", "QS"), ("TS", "JH")],
            solution=STAGES[3],
            explanation=say("That took no cell, and 9♥ is now a place for 8♣."),
        ),
        Step(
            starts[4],
            say(
                "3♥ and 3♠ lie under three cards in column 3. It is worth the last cell, because "
                "4♠ and 5♠ are ready to follow, and then 6♠. Get both threes home in three moves."
            ),
            home("3H 3S"),
            hint=say("4♣ and 8♣ have places on columns, so only 6♠ needs the cell."),
            max_moves=3,
            marks=["3H", "3S"],
            solution=STAGES[4],
            explanation=say("The cells are full, but you know how to get one back."),
        ),
        Step(
            starts[5],
            say(
                "This stage starts with 4♣ on 5♦, wherever you put it. Time to repay: overrule "
                "autoplay and send the spades home yourself, then dig out 4♥. Get it home, with an "
                "empty column and an empty cell, in four moves or fewer."
            ),
            both(home("4H"), both(EmptyColumn(), EmptyCells(1))),
            hint=say("Sending 4♠ home uncovers a red queen for J♣, which is on 4♥."),
            max_moves=4,
            marks=["4S", "5S", "6S", "4H"],
            solution=STAGES[5],
            explanation=say("With room to move, the hard part is over."),
        ),
        Step(
            starts[6],
            say(
                "This stage goes on from the guide's own moves, so a card or two may not be where "
                "you put it. Finish the game in your own way: find the next card for each "
                "foundation, and move what covers it. Undo and Hint are there if you need them."
            ),
            Goal.win(),
            hint=say("6♥ is under Q♦ and a long run. Empty a cell to make room for moving them."),
            solution=STAGES[6],
            explanation=say("That wins the deal. Try an easy one by yourself next."),
        ),
    ]
    return Lesson("whole-game", say("A whole game, with a guide"), steps)
