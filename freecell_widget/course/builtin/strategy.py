"""Lessons on playing well."""

from ...engine.cards import Card
from ...engine.position import Position
from ..goals import EmptyCells, EmptyColumn, Free
from ..guided import GuidedStep, Trap, both, home, laid_out
from ..lesson import Lesson

KINGS = "KH KD KS KC"


def strategy_lessons() -> tuple[Lesson, ...]:
    return _reading(), _low_cards(), _loans(), _columns(), _holding_back(), _reversible_moves()


def _reading() -> Lesson:
    steps = [
        GuidedStep(
            Position.from_deal(160),
            "Every card is face up, so look before you move. First find the four aces, and count "
            "the cards on each. Then get the nearest one home in one move.",
            home("AC"),
            hint="A♣ is under only one card, in column 1.",
            max_moves=1,
            _solution="18",
            explanation="A♣ was under 1 card. A♦ is under 4, and A♥ and A♠ are under 5 each.",
        ),
        GuidedStep(
            Position.from_deal(1004),
            "Count the price as well as the depth. A♠ and A♦ are each under two cards, but only "
            "one pair has places to go. Get an ace home in two moves, without using a cell.",
            both(home("AD"), EmptyCells(4)),
            hint="Look for a black queen for J♥, and a black jack for 10♥.",
            max_moves=2,
            marks=["AS", "AD"],
            _solution="61 62",
            explanation="A♦ cost nothing. At the start, A♠ would have cost two of your four cells.",
            _traps=(Trap("5a", "No column takes 7♥ or 4♠, so A♠ would cost two cells."),),
        ),
        GuidedStep(
            Position.from_deal(84),
            "Plan backwards. A♥ is under 4♥ and 9♠. Ask what each of them needs, and what covers "
            "that. Get A♥ home in three moves, without using a cell.",
            both(home("AH"), EmptyCells(4)),
            hint="9♠ needs a red ten. 10♥ is under 10♠, which needs a red jack.",
            max_moves=3,
            marks=["AH"],
            _solution="34 23 27",
            explanation="The first move was in another column. You find such moves only by "
            "planning.",
            _traps=(Trap("2a", "That uses a cell. Make a place for 9♠ on a column first."),),
        ),
    ]
    return Lesson("read-the-deal", "Read the deal first", steps)


def _low_cards() -> Lesson:
    steps = [
        GuidedStep(
            Position.from_deal(12517),
            "Each card that goes home leaves more room, so an ace is worth most when its two can "
            "follow. Find the twos. Get an ace and its two home in two moves.",
            home("2S"),
            hint="2♠ lies directly under A♠, in column 4.",
            max_moves=2,
            _solution="4a 4b",
            explanation="Two cells bought two cards, and 3♠ and 4♠ are ready to follow.",
            _traps=(Trap("7a", "A♥ was nearest, but 2♥ is under five cards, so nothing follows."),),
        ),
        GuidedStep(
            Position.from_deal(2014),
            "Do not bury one low card to reach another. 8♣ covers A♦ and fits on either red nine. "
            "Get A♦ and A♣ home in two moves, using only one cell.",
            both(home("AD AC"), EmptyCells(3)),
            hint="Look at what lies under each of the red nines.",
            max_moves=2,
            arrows=[("8C", "9H"), ("8C", "9D")],
            _solution="34 5a",
            explanation="When two columns take a card, choose the one that you need not dig in "
            "soon.",
            _traps=(Trap("35", "That puts a second card on A♣. The other red nine hides no ace."),),
        ),
        GuidedStep(
            Position.from_deal(707),
            "Look for moves that do two jobs, and for low cards that will go home once their ace "
            "has. Get all four aces home in four moves.",
            home("AC AD AH AS"),
            hint="One move uncovers both aces in column 8, and 2♦ needs no move once A♦ is home.",
            max_moves=4,
            marks=["AC", "AD", "AH", "AS"],
            _solution="8a 1b 15 3c",
            explanation="All four foundations are open. The next job is to empty those cells.",
        ),
    ]
    return Lesson("low-cards", "Dig out aces and low cards", steps)


def _loans() -> Lesson:
    steps = [
        GuidedStep(
            Position.from_deal(745),
            "A cell is a loan: before a card goes in, know how it will come out. Get an ace home "
            "and have all four cells empty again, in two moves.",
            both(home("AS"), EmptyCells(4)),
            hint="Look at the card under A♠. What does it take?",
            max_moves=2,
            _solution="4a a4",
            explanation="4♥ had a black five to go to, so in the end the ace cost no cell.",
        ),
        GuidedStep(
            laid_out(
                "KD 9H / TH 8H QS / 8C TD 9C / QC JS / KS KC JC / QH JD / 8S 8D 9S / KH QD",
                "9D TC JH TS",
            ),
            "Repay your loans when you can. A card that leaves its cell may make a place for the "
            "next. Empty all four cells in four moves.",
            EmptyCells(4),
            hint="Start with the highest card in the cells.",
            max_moves=4,
            _solution="c2 b2 a2 d6",
            explanation="Cards of neighbouring ranks are cheap to park, as they come out together.",
        ),
        GuidedStep(
            laid_out(
                "TH 6D KS / QS 7S 6S KC / TD JD JH JC / TS 6C 7H / 6H 9C TC JS / 8H QD 8C 7C / "
                "QH KD 9S 9D / 8S QC 9H",
                "KH 7D 8D",
            ),
            "A king is the dearest loan, for no card takes it back. Your last cell can uncover 6♦ "
            "or 6♠. Choose the one that repays you, and have two cells empty in three moves.",
            EmptyCells(2),
            hint="Which six lets the cards in your cells go home?",
            max_moves=3,
            marks=["6D", "6S"],
            _solution="1d bh ch",
            explanation="Spend the last cell only when you can see how to get one back.",
            _traps=(
                Trap(
                    "2d",
                    "6♠ went home, but it lets no card out of the cells. That loses the game.",
                    loses=True,
                ),
            ),
        ),
    ]
    return Lesson("cell-loans", "A cell is a loan", steps)


def _columns() -> Lesson:
    too_low = "A column builds only downwards, so K♠ now has nowhere to go."
    steps = [
        GuidedStep(
            laid_out(
                "KS QH 9H / KH QC / TH 8D JS / JC 8C 8S 9D / 9C TD / JD QS KC / QD JH 8H 9S / "
                "KD TS TC"
            ),
            "An empty column holds a whole run and doubles your supermoves, so win one early. "
            "Two columns here are short. Empty one in two moves, without using a cell.",
            both(EmptyColumn(), EmptyCells(4)),
            hint="A column with a king in it cannot be emptied onto other cards.",
            max_moves=2,
            _solution="53 53",
            explanation="Choose a column that is short, and that has no king.",
            _traps=(Trap("2a", "No column takes Q♣ or K♥, so column 2 would cost two cells."),),
        ),
        GuidedStep(
            Position.from_deal(658),
            "Some deals give you a column at once. Find the one whose cards all have a place to "
            "go, and empty it in five moves, without using a cell.",
            both(EmptyColumn(), EmptyCells(4)),
            hint="Try column 8. Its ace will leave by itself.",
            max_moves=5,
            _solution="83 83 85 82 85",
            explanation="With four empty cells and a column, you can now move 10 cards at once.",
        ),
        GuidedStep(
            laid_out(
                "JS 9H / KD JH QC / TC KC 9D / / QD 8H QS / 8S TS JD / KH 8D TH / 9C 8C 9S",
                "JC KS TD QH",
            ),
            "Fill an empty column with a card that others can follow. The higher it is, the longer "
            "its run can grow. Empty all four cells in four moves.",
            EmptyCells(4),
            hint="The four cards in the cells make one run.",
            max_moves=4,
            marks=[4],
            _solution="b4 d4 a4 c4",
            explanation="One column, well filled, gave you back four cells.",
            _traps=(Trap("a4", too_low), Trap("c4", too_low), Trap("d4", too_low)),
        ),
        GuidedStep(
            laid_out(
                "KS 7H JC 9S / QH 9D QS / JD 7C QD / / TS 9C 7S 8C / JS QC 9H 8D / TD 7D TC / "
                "JH 8H 8S",
                "KH KD TH KC",
            ),
            "Or do not fill it at all: borrow it, like a cell. Get 7♥ home and end with an empty "
            "column, in four moves.",
            both(home("7H"), EmptyColumn()),
            hint="9♠ can wait in the empty column until 10♥ has a place on J♣.",
            max_moves=4,
            marks=["7H"],
            _solution="14 13 c3 43",
            explanation="7♥ is home, and you have an empty column again.",
            _traps=(Trap("a4", "That trades the column for a cell, which is worth less."),),
        ),
    ]
    return Lesson("win-a-column", "Win an empty column and fill it well", steps)


def _holding_back() -> Lesson:
    steps = [
        GuidedStep(
            laid_out(
                "8C 9S / 9D TD QD / 9C TH / JD QS / 8S QH / JS TS / JH TC / JC 8D QC",
                KINGS,
            ),
            "A card at home can no longer take another. 10♥ could go home now, but first ask "
            "whether a black nine needs it. Get 8♣ home in one move.",
            home("8C"),
            hint="9♠ covers 8♣, and only one red ten is uncovered.",
            max_moves=1,
            marks=["TH", "8C"],
            _solution="13",
            explanation="10♥ was worth more in its column than at home.",
            _traps=(
                Trap(
                    "3h",
                    "9♠ needed 10♥, and now it has nowhere to go. That loses the game.",
                    loses=True,
                ),
            ),
        ),
        GuidedStep(
            laid_out(
                "6D KC 9C / QS 6C 8S / 8D 9D JS / QH TC 7S / JH QD JC / TD JD 9S / 6S QC 7C / "
                "TS 8C 7D",
                "KH TH KS KD",
            ),
            "You need a cell for K♣, and 10♥ can leave its cell for home or for a column. Think "
            "about 9♣ before you choose. Get 6♦ home in three moves.",
            home("6D"),
            hint="On a black jack, 10♥ frees its cell and also takes 9♣.",
            max_moves=3,
            marks=["TH", "6D"],
            _solution="b3 13 1b",
            explanation="At home, 10♥ makes room for one card. On a column, it makes room for two.",
            _traps=(
                Trap(
                    "bh",
                    "That frees one cell, but two cards cover 6♦, and 9♣ has no red ten to go on. "
                    "It loses the game.",
                    loses=True,
                ),
            ),
        ),
        GuidedStep(
            laid_out(
                "TS 8D 9C / QC 9S / TD TC TH / JS JC 9D / QS 8S 9H / QD / JD JH / 8C QH",
                KINGS,
            ),
            "Holding back is not always right. Send a card home when that gains something, and "
            "keep it when another needs it. Decide for 9♥ and for 10♥, and get 8♠ and 8♦ home in "
            "two moves.",
            home("8S 8D"),
            hint="9♥ is in the way of 8♠, but 9♣ needs 10♥.",
            max_moves=2,
            marks=["9H", "TH"],
            _solution="5h 13",
            explanation="When in doubt, leave it to autoplay, which never takes a card that you "
            "need.",
            _traps=(Trap("5h 3h", "9♥ was right, but 9♣ needed 10♥ to get off 8♦."),),
        ),
    ]
    return Lesson("holding-back", "When not to send a card home", steps)


def _reversible_moves() -> Lesson:
    steps = [
        GuidedStep(
            laid_out(
                "8D TS 9D / TD 8S 9S / KC 9C TC / KD KS QS / QD JC / TH QC / JS JD KH / JH 8C QH"
            ),
            "10♠ and 10♣ are twins: they take the same cards. A move from one twin to the other "
            "is reversible, for you can play it straight back. Uncover 10♠ with such a move.",
            both(Free(Card.parse("TS")), EmptyCells(4)),
            hint="9♦ fits on either black ten.",
            max_moves=1,
            marks=["TS", "TC"],
            _solution="13",
            explanation="You could play that move straight back, so it could not harm your game.",
            _traps=(Trap("1a", "That works, but it fills a cell when 10♣ would do for nothing."),),
        ),
        GuidedStep(
            laid_out(
                "7H JD TS 9H 8C / JS 9S TH / QC 7D TC / 7S 7C KC / 9C QD QS / JH QH 8S / TD 8D / "
                "JC 9D 8H",
                "KH KS KD",
            ),
            "A twin can also split a run that is too long to move. Four cards cover 7♥, and you "
            "can move only 2 at once. Get 7♥ home in two moves, and keep the last cell empty.",
            both(home("7H"), EmptyCells(1)),
            hint="9♥ 8♣ lies on 10♠. Where is the other black ten?",
            max_moves=2,
            marks=["7H"],
            _solution="13 15",
            explanation="The reversible move cost nothing, and it made the useful one possible.",
        ),
        GuidedStep(
            laid_out(
                "6H TS 9D / 7H KC 9H / 8H 9C 6S TC / JD JS 8C 7S / QS JC JH / 8D 6D TD 9S / "
                "6C 7C QH / TH 8S 7D QD",
                "KH KS KD QC",
            ),
            "Both red nines fit on 10♣, but only one could move back afterwards. Prefer that "
            "move, and think twice about the other. Get 6♥ home in two moves.",
            home("6H"),
            hint="9♦ lies on the twin of 10♣. 9♥ lies on a king.",
            max_moves=2,
            arrows=[("9D", "TC"), ("9H", "TC")],
            _solution="13 15",
            explanation="Games are lost only by moves that cannot be played back. Check those "
            "twice.",
            _traps=(
                Trap(
                    "23",
                    "9♥ cannot go back onto K♣, and it has taken the place that 9♦ needed. "
                    "That loses the game.",
                    loses=True,
                ),
            ),
        ),
    ]
    return Lesson("reversible-moves", "Prefer reversible moves", steps)
