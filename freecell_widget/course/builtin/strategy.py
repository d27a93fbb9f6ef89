"""Lessons on playing well."""

from ...engine.cards import Card
from ...engine.position import Position
from ...language.sentences import say
from ..goals.measured import EmptyCells, EmptyColumn, Free
from ..lesson import Lesson
from ..step import Step
from .parts import both, home, laid_out

KINGS = "KH KD KS KC"


def strategy_lessons() -> tuple[Lesson, ...]:
    return _reading(), _low_cards(), _loans(), _columns(), _holding_back(), _reversible_moves()


def _reading() -> Lesson:
    steps = [
        Step(
            Position.from_deal(160),
            say(
                "Every card is face up, so look before you move. First find the four aces, and "
                "count the cards on each. Then get the nearest one home in one move."
            ),
            home("AC"),
            hint=say("A♣ is under only one card, in column 1."),
            max_moves=1,
            solution="18",
            explanation=say("A♣ was under 1 card. A♦ is under 4, and A♥ and A♠ are under 5 each."),
        ),
        Step(
            Position.from_deal(1004),
            say(
                "Count the price as well as the depth. A♠ and A♦ are each under two cards, but "
                "only one pair has places to go. Get an ace home in two moves, without using a "
                "cell."
            ),
            both(home("AD"), EmptyCells(4)),
            hint=say("Look for a black queen for J♥, and a black jack for 10♥."),
            max_moves=2,
            marks=["AS", "AD"],
            solution="61 62",
            explanation=say(
                "A♦ cost nothing. At the start, A♠ would have cost two of your four cells."
            ),
            traps=[("5a", say("No column takes 7♥ or 4♠, so A♠ would cost two cells."))],
        ),
        Step(
            Position.from_deal(84),
            say(
                "Plan backwards. A♥ is under 4♥ and 9♠. Ask what each of them needs, and what "
                "covers that. Get A♥ home in three moves, without using a cell."
            ),
            both(home("AH"), EmptyCells(4)),
            hint=say("9♠ needs a red ten. 10♥ is under 10♠, which needs a red jack."),
            max_moves=3,
            marks=["AH"],
            solution="34 23 27",
            explanation=say(
                "The first move was in another column. You find such moves only by planning."
            ),
            traps=[("2a", say("That uses a cell. Make a place for 9♠ on a column first."))],
        ),
    ]
    return Lesson("read-the-deal", say("Read the deal first"), steps)


def _low_cards() -> Lesson:
    steps = [
        Step(
            Position.from_deal(12517),
            say(
                "Each card that goes home leaves more room, so an ace is worth most when its two "
                "can follow. Find the twos. Get an ace and its two home in two moves."
            ),
            home("2S"),
            hint=say("2♠ lies directly under A♠, in column 4."),
            max_moves=2,
            solution="4a 4b",
            explanation=say("Two cells bought two cards, and 3♠ and 4♠ are ready to follow."),
            traps=[("7a", say("A♥ was nearest, but 2♥ is under five cards, so nothing follows."))],
        ),
        Step(
            Position.from_deal(2014),
            say(
                "Do not bury one low card to reach another. 8♣ covers A♦ and fits on either red "
                "nine. Get A♦ and A♣ home in two moves, using only one cell."
            ),
            both(home("AD AC"), EmptyCells(3)),
            hint=say("Look at what lies under each of the red nines."),
            max_moves=2,
            arrows=[("8C", "9H"), ("8C", "9D")],
            solution="34 5a",
            explanation=say(
                "When two columns take a card, choose the one that you need not dig in soon."
            ),
            traps=[("35", say("That puts a second card on A♣. The other red nine hides no ace."))],
        ),
        Step(
            Position.from_deal(707),
            say(
                "Look for moves that do two jobs, and for low cards that will go home once their "
                "ace has. Get all four aces home in four moves."
            ),
            home("AC AD AH AS"),
            hint=say(
                "One move uncovers both aces in column 8, and 2♦ needs no move once A♦ is home."
            ),
            max_moves=4,
            marks=["AC", "AD", "AH", "AS"],
            solution="8a 1b 15 3c",
            explanation=say("All four foundations are open. The next job is to empty those cells."),
        ),
    ]
    return Lesson("low-cards", say("Dig out aces and low cards"), steps)


def _loans() -> Lesson:
    steps = [
        Step(
            Position.from_deal(745),
            say(
                "A cell is a loan: before a card goes in, know how it will come out. Get an ace "
                "home and have all four cells empty again, in two moves."
            ),
            both(home("AS"), EmptyCells(4)),
            hint=say("Look at the card under A♠. What does it take?"),
            max_moves=2,
            solution="4a a4",
            explanation=say("4♥ had a black five to go to, so in the end the ace cost no cell."),
        ),
        Step(
            laid_out(
                "KD 9H / TH 8H QS / 8C TD 9C / QC JS / KS KC JC / QH JD / 8S 8D 9S / KH QD",
                "9D TC JH TS",
            ),
            say(
                "Repay your loans when you can. A card that leaves its cell may make a place for "
                "the next. Empty all four cells in four moves."
            ),
            EmptyCells(4),
            hint=say("Start with the highest card in the cells."),
            max_moves=4,
            solution="c2 b2 a2 d6",
            explanation=say(
                "Cards of neighbouring ranks are cheap to park, as they come out together."
            ),
        ),
        Step(
            laid_out(
                "TH 6D KS / QS 7S 6S KC / TD JD JH JC / TS 6C 7H / 6H 9C TC JS / 8H QD 8C 7C / "
                "QH KD 9S 9D / 8S QC 9H",
                "KH 7D 8D",
            ),
            say(
                "A king is the dearest loan, for no card takes it back. Your last cell can uncover "
                "6♦ or 6♠. Choose the one that repays you, and have two cells empty in three "
                "moves."
            ),
            EmptyCells(2),
            hint=say("Which six lets the cards in your cells go home?"),
            max_moves=3,
            marks=["6D", "6S"],
            solution="1d bh ch",
            explanation=say("Spend the last cell only when you can see how to get one back."),
            traps=[
                (
                    "2d",
                    say("6♠ went home, but it lets no card out of the cells. That loses the game."),
                )
            ],
        ),
    ]
    return Lesson("cell-loans", say("A cell is a loan"), steps)


def _columns() -> Lesson:
    too_low = say("A column builds only downwards, so K♠ now has nowhere to go.")
    steps = [
        Step(
            laid_out(
                "KS QH 9H / KH QC / TH 8D JS / JC 8C 8S 9D / 9C TD / JD QS KC / QD JH 8H 9S / "
                "KD TS TC"
            ),
            say(
                "An empty column holds a whole run and doubles your supermoves, so win one early. "
                "Two columns here are short. Empty one in two moves, without using a cell."
            ),
            both(EmptyColumn(), EmptyCells(4)),
            hint=say("A column with a king in it cannot be emptied onto other cards."),
            max_moves=2,
            solution="53 53",
            explanation=say("Choose a column that is short, and that has no king."),
            traps=[("2a", say("No column takes Q♣ or K♥, so column 2 would cost two cells."))],
        ),
        Step(
            Position.from_deal(658),
            say(
                "Some deals give you a column at once. Find the one whose cards all have a place "
                "to go, and empty it in five moves, without using a cell."
            ),
            both(EmptyColumn(), EmptyCells(4)),
            hint=say("Try column 8. Its ace will leave by itself."),
            max_moves=5,
            solution="83 83 85 82 85",
            explanation=say(
                "With four empty cells and a column, you can now move 10 cards at once."
            ),
        ),
        Step(
            laid_out(
                "JS 9H / KD JH QC / TC KC 9D / / QD 8H QS / 8S TS JD / KH 8D TH / 9C 8C 9S",
                "JC KS TD QH",
            ),
            say(
                "Fill an empty column with a card that others can follow. The higher it is, the "
                "longer its run can grow. Empty all four cells in four moves."
            ),
            EmptyCells(4),
            hint=say("The four cards in the cells make one run."),
            max_moves=4,
            marks=[4],
            solution="b4 d4 a4 c4",
            explanation=say("One column, well filled, gave you back four cells."),
            traps=[("a4", too_low), ("c4", too_low), ("d4", too_low)],
        ),
        Step(
            laid_out(
                "KS 7H JC 9S / QH 9D QS / JD 7C QD / / TS 9C 7S 8C / JS QC 9H 8D / TD 7D TC / "
                "JH 8H 8S",
                "KH KD TH KC",
            ),
            say(
                "Or do not fill it at all: borrow it, like a cell. Get 7♥ home and end with an "
                "empty column, in four moves."
            ),
            both(home("7H"), EmptyColumn()),
            hint=say("9♠ can wait in the empty column until 10♥ has a place on J♣."),
            max_moves=4,
            marks=["7H"],
            solution="14 13 c3 43",
            explanation=say("7♥ is home, and you have an empty column again."),
            traps=[("a4", say("That trades the column for a cell, which is worth less."))],
        ),
    ]
    return Lesson("win-a-column", say("Win an empty column and fill it well"), steps)


def _holding_back() -> Lesson:
    steps = [
        Step(
            laid_out(
                "8C 9S / 9D TD QD / 9C TH / JD QS / 8S QH / JS TS / JH TC / JC 8D QC",
                KINGS,
            ),
            say(
                "A card at home can no longer take another. 10♥ could go home now, but first ask "
                "whether a black nine needs it. Get 8♣ home in one move."
            ),
            home("8C"),
            hint=say("9♠ covers 8♣, and only one red ten is uncovered."),
            max_moves=1,
            marks=["TH", "8C"],
            solution="13",
            explanation=say("10♥ was worth more in its column than at home."),
            traps=[
                ("3h", say("9♠ needed 10♥, and now it has nowhere to go. That loses the game."))
            ],
        ),
        Step(
            laid_out(
                "6D KC 9C / QS 6C 8S / 8D 9D JS / QH TC 7S / JH QD JC / TD JD 9S / 6S QC 7C / "
                "TS 8C 7D",
                "KH TH KS KD",
            ),
            say(
                "You need a cell for K♣, and 10♥ can leave its cell for home or for a column. "
                "Think about 9♣ before you choose. Get 6♦ home in three moves."
            ),
            home("6D"),
            hint=say("On a black jack, 10♥ frees its cell and also takes 9♣."),
            max_moves=3,
            marks=["TH", "6D"],
            solution="b3 13 1b",
            explanation=say(
                "At home, 10♥ makes room for one card. On a column, it makes room for two."
            ),
            traps=[
                (
                    "bh",
                    say(
                        "That frees one cell, but two cards cover 6♦, and 9♣ has no red ten to go "
                        "on. It loses the game."
                    ),
                )
            ],
        ),
        Step(
            laid_out(
                "TS 8D 9C / QC 9S / TD TC TH / JS JC 9D / QS 8S 9H / QD / JD JH / 8C QH",
                KINGS,
            ),
            say(
                "Holding back is not always right. Send a card home when that gains something, and "
                "keep it when another needs it. Decide for 9♥ and for 10♥, and get 8♠ and 8♦ home "
                "in two moves."
            ),
            home("8S 8D"),
            hint=say("9♥ is in the way of 8♠, but 9♣ needs 10♥."),
            max_moves=2,
            marks=["9H", "TH"],
            solution="5h 13",
            explanation=say(
                "When in doubt, leave it to autoplay, which never takes a card that you need."
            ),
            traps=[("5h 3h", say("9♥ was right, but 9♣ needed 10♥ to get off 8♦."))],
        ),
    ]
    return Lesson("holding-back", say("When not to send a card home"), steps)


def _reversible_moves() -> Lesson:
    steps = [
        Step(
            laid_out(
                "8D TS 9D / TD 8S 9S / KC 9C TC / KD KS QS / QD JC / TH QC / JS JD KH / JH 8C QH"
            ),
            say(
                "10♠ and 10♣ are twins: they take the same cards. A move from one twin to the "
                "other is reversible, for you can play it straight back. Uncover 10♠ with such a "
                "move."
            ),
            both(Free(Card.parse("TS")), EmptyCells(4)),
            hint=say("9♦ fits on either black ten."),
            max_moves=1,
            marks=["TS", "TC"],
            solution="13",
            explanation=say(
                "You could play that move straight back, so it could not harm your game."
            ),
            traps=[("1a", say("That works, but it fills a cell when 10♣ would do for nothing."))],
        ),
        Step(
            laid_out(
                "7H JD TS 9H 8C / JS 9S TH / QC 7D TC / 7S 7C KC / 9C QD QS / JH QH 8S / TD 8D / "
                "JC 9D 8H",
                "KH KS KD",
            ),
            say(
                "A twin can also split a run that is too long to move. Four cards cover 7♥, and "
                "you can move only 2 at once. Get 7♥ home in two moves, and keep the last cell "
                "empty."
            ),
            both(home("7H"), EmptyCells(1)),
            hint=say("9♥ 8♣ lies on 10♠. Where is the other black ten?"),
            max_moves=2,
            marks=["7H"],
            solution="13 15",
            explanation=say(
                "The reversible move cost nothing, and it made the useful one possible."
            ),
        ),
        Step(
            laid_out(
                "6H TS 9D / 7H KC 9H / 8H 9C 6S TC / JD JS 8C 7S / QS JC JH / 8D 6D TD 9S / "
                "6C 7C QH / TH 8S 7D QD",
                "KH KS KD QC",
            ),
            say(
                "Both red nines fit on 10♣, but only one could move back afterwards. Prefer that "
                "move, and think twice about the other. Get 6♥ home in two moves."
            ),
            home("6H"),
            hint=say("9♦ lies on the twin of 10♣. 9♥ lies on a king."),
            max_moves=2,
            arrows=[("9D", "TC"), ("9H", "TC")],
            solution="13 15",
            explanation=say(
                "Games are lost only by moves that cannot be played back. Check those twice."
            ),
            traps=[
                (
                    "23",
                    say(
                        "9♥ cannot go back onto K♣, and it has taken the place that 9♦ needed. "
                        "That loses the game."
                    ),
                )
            ],
        ),
    ]
    return Lesson("reversible-moves", say("Prefer reversible moves"), steps)
