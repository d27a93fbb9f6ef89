"""Lessons on the choices that decide a hard game."""

from ...engine.cards import Card
from ...language.sentences import say
from ..goals.escape import Escape
from ..goals.measured import EmptyCells, NoMove, Onto
from ..lesson import Lesson
from ..lines import line_of
from ..step import Step
from .parts import both, home, laid_out, run
from .strategy import KINGS


def judgement_lessons() -> tuple[Lesson, ...]:
    return _level_foundations(), _kings(), _twins(), _long_runs(), _lost_games()


def _level_foundations() -> Lesson:
    steps = [
        Step(
            laid_out(
                "KH 3C KC TD / KD QS JH TS 9D 8S 7H 6S 5H 4C / 6H / QD JC / 7C 8C 9C 8D / "
                "KS QH JS TH 9S 8H 7S / QC JD TC 9H / 5C",
                "- 6C",
            ),
            say(
                "One low foundation holds up autoplay for all the others. The diamonds have "
                "reached 7♦, but the clubs only 2♣. Get 3♣ home in two moves, and watch what "
                "follows."
            ),
            home("3C"),
            hint=say("10♦ and K♣ cover 3♣."),
            max_moves=2,
            marks=["hc"],
            solution="14 1a",
            explanation=say("Nine more cards followed 3♣ home. Dig for the suit that is behind."),
            traps=[("5h", say("The diamonds were ahead already, and no card followed 8♦."))],
        ),
        Step(
            laid_out(
                "9S 8C 9D / QD TC 8H / JC TS 7S / JD JS QS / TD QH TH / 6S 9H 6C / 5C 8S JH / "
                "7C QC 9C",
                KINGS,
            ),
            say(
                "A suit that runs ahead takes away places that the other colour still needs. The "
                "red foundations lead, and two red cards could go home. Get 5♣ home in two moves."
            ),
            home("5C"),
            hint=say("8♠ lies on 5♣, and needs a red nine."),
            max_moves=2,
            marks=["9D", "8H"],
            solution="74 71",
            explanation=say(
                "9♦ stayed, and took 8♠. While the black suits are low, they need red cards to lie "
                "on."
            ),
            traps=[
                (
                    "1h",
                    say(
                        "8♠ needed 9♦, because the other red nine is covered. That loses the game."
                    ),
                )
            ],
        ),
        Step(
            laid_out(
                "7D KS 9S QH / TS TH 9C QD / 6C JD JH / JC 9D 8C / JS TC TD / 5D 7C 9H / "
                "QC 8S 8D / 8H QS 6D",
                "KC KH KD",
            ),
            say(
                "One cell is left, and you could dig for the spades or for the diamonds. Compare "
                "the foundations, and get the next card of the lower one home in two moves."
            ),
            home("5D"),
            hint=say("The diamonds stand at 4♦, and the spades at 7♠."),
            max_moves=2,
            marks=["8S", "5D"],
            solution="6d 67",
            explanation=say(
                "The diamonds gained two cards. Spend your room on the lowest foundation."
            ),
            traps=[
                (
                    "7d",
                    say(
                        "That spends the last cell on a suit that is ahead, and 7♣ needed 8♦. It "
                        "loses the game."
                    ),
                )
            ],
        ),
    ]
    return Lesson("level-foundations", say("Keep the foundations level"), steps)


def _kings() -> Lesson:
    steps = [
        Step(
            laid_out(
                "JD TS 9H / KD / 5H TD QC 7D KS QH JS TH 9S 8H / / 7C 6D 5C 4H / "
                "QS 9C 8D 7S 6H 5S / 9D 8C 7H 6S 5D 4C 3H / 8S QD JC 2H KH",
                "JH KC 6C TC",
            ),
            say(
                "No card takes a king, so whatever lies under one waits for a cell or an empty "
                "column. Two kings would like this column. Give it to one of them, so that a two "
                "goes home in one move."
            ),
            home("2H"),
            hint=say("Look at what each king is lying on."),
            max_moves=1,
            marks=["KC", "KH"],
            solution="84",
            explanation=say(
                "One king was holding up eight cards. Move first the king that buries a low card."
            ),
            traps=[("b4", say("K♣ was in no card's way, and K♥ still lies on 2♥."))],
        ),
        Step(
            laid_out(
                "7H / 6S 9H AH 2H JC 4H 5H / QD 4D 4C 6D 8S 6C 8C / 7D TD 6H QH JS TH 9C 8D 7C / "
                "9D QS JH KC 5D / KH QC JD TS / 4S 3S KS / 3H TC 9S 8H 7S",
                "5C 5S - KD",
            ),
            say(
                "A king in a cell can come out only to an empty column, or home after its whole "
                "suit. So look for a column first. Get 3♠ home in three moves, and keep the last "
                "cell empty."
            ),
            both(home("3S"), EmptyCells(1)),
            hint=say("7♥ is alone in its column, and needs a black eight."),
            max_moves=3,
            marks=["3S"],
            solution="13 71 7h",
            explanation=say("K♠ starts a column of its own, where it covers nothing."),
            traps=[("7c", say("That uncovers 3♠, but it gives your last cell to a king."))],
        ),
        Step(
            laid_out(
                "TD 8H TC 6H KS / KH 9H 9C 6D QH / TH 6C JS KC / 8S 9S 7S / 7H 8D 8C / QC 6S 7D / "
                "7C JH TS / 9D QS JD",
                "KD QD JC",
            ),
            say(
                "Do not build on a king that has to move soon. Q♥ fits on either black king. Get "
                "6♥ and 6♦ home in two moves."
            ),
            home("6H 6D"),
            hint=say("K♠ covers 6♥, and will need the last cell."),
            max_moves=2,
            arrows=[("QH", "KS"), ("QH", "KC")],
            solution="23 1d",
            explanation=say("Q♥ went onto K♣, so one cell was enough to uncover 6♥."),
            traps=[("21", say("That puts a second card on 6♥, and you have only one cell."))],
        ),
    ]
    return Lesson("kings", say("Kings that bury low cards"), steps)


def _twins() -> Lesson:
    steps = [
        Step(
            laid_out(
                "8H 6D TS 7D / 6C QH 7H 9H / QD JH JD TD / JS 8D TC KS / 6H 8C 9C / 9D TH JC / "
                "6S 8S 7C / QS QC 9S",
                "KC KD KH 7S",
            ),
            say(
                "Twins have the same rank and colour, so they compete for the same places. Both "
                "black nines fit on 10♦. Choose by what they cover, and get 6♥ home in two moves."
            ),
            home("6H"),
            hint=say("9♣ lies on 8♣, and 8♣ needs a red nine."),
            max_moves=2,
            arrows=[("9C", "TD"), ("9S", "TD")],
            solution="53 52",
            explanation=say("Twins are alike. What lies under them is not."),
            traps=[
                (
                    "83",
                    say(
                        "9♠ covered only two queens, and it has taken the place that 9♣ needed. "
                        "That loses the game."
                    ),
                )
            ],
        ),
        Step(
            laid_out(
                "7C JH 9S QS / TC 6S QD TD / TH 7H 8S QC / 8C 8D 9D JC / QH 6H JS / JD 6C 7D / "
                "TS 9H 9C / 6D 8H KH",
                "KS KD KC 7S",
            ),
            say(
                "The right twin may uncover a place, and not a card for home. Both black queens "
                "fit on K♥, and neither covers 6♣. Get 6♣ home in two moves."
            ),
            home("6C"),
            hint=say("7♦ covers 6♣, and needs a black eight."),
            max_moves=2,
            marks=["QS", "QC"],
            solution="38 63",
            explanation=say(
                "Q♣ was hiding 8♠, the place for 7♦. Ask what you need before you choose."
            ),
            traps=[
                ("18", say("That uncovers 9♠, but 7♦ needed the 8♠ under Q♣. It loses the game."))
            ],
        ),
        Step(
            laid_out(
                "QH TH 9S 7S / TC 9D 6D 8D / 6H QD 7D JD / 8S 6S 8C JH / 9C 9H TD / QC 7H JC / "
                "7C QS TS / 6C JS 8H",
                KINGS,
            ),
            say(
                "When a card can go on either twin, leave free the twin that has to move. 7♠ fits "
                "on both red eights. Get 6♦ home in two moves."
            ),
            home("6D"),
            hint=say("8♦ covers 6♦, and needs the 9♠ under 7♠."),
            max_moves=2,
            arrows=[("7S", "8D"), ("7S", "8H")],
            solution="18 21",
            explanation=say("7♠ went onto 8♥, which left 8♦ free to move."),
            traps=[("12", say("With no empty cell, 8♦ cannot move while 7♠ is on it."))],
        ),
    ]
    return Lesson("twins", say("Choose between twins"), steps)


def _long_runs() -> Lesson:
    steps = [
        Step(
            laid_out(
                "8C QH JS TD 9C / TH 8D 8S KS / QC 7H 6D JC / 9S 7S 7D / 6H JD 7C / 9D QS TC / "
                "QD 8H 6S 9H / TS 6C JH",
                "KH KD KC",
            ),
            say(
                "A run that is too long can move in stages: set its lower part down on another "
                "card, move the rest, and fetch the part back. You can move only 2 cards at once. "
                "Carry the whole run from Q♥ to 9♣ onto K♠ in three moves."
            ),
            run("KS QH JS TD 9C"),
            hint=say("10♦ 9♣ can wait on the other black jack."),
            max_moves=3,
            arrows=[("QH", "KS")],
            solution="13 12 32",
            explanation=say("J♣ held 10♦ 9♣ for a moment, as an empty column would have."),
        ),
        Step(
            laid_out(
                "9C KS QH JS TD / TS 7C 8C 8D QD / JC 6H TH 9H / JH 9S KH / TC 7H 8S QC / "
                "6D 7D JD QS / 6S 7S 6C 8H /",
                "KD KC 9D",
            ),
            say(
                "An empty column does not double a move into itself, so only 2 cards can go there "
                "at once. Carry the whole run from K♠ to 10♦ to the empty column in three moves."
            ),
            both(Onto(Card.parse("KS"), None), run("KS QH JS TD")),
            hint=say("J♠ 10♦ can wait on the other red queen."),
            max_moves=3,
            arrows=[("KS", 8)],
            solution="12 18v2 28",
            explanation=say("Look for the twins of a run's cards. Each is a place to split it."),
            traps=[("18v2", say("That gives the column to J♠, and K♠ needs it."))],
        ),
        Step(
            laid_out(
                "8D QH JS TD 9C 8H 7S / 9H 9D QS KS / 8C 6D TH JC / 7H TC 5D 9S / 7C 5H 6H / "
                "TS 6S JH / QC 5S 7D QD / 5C JD 6C 8S",
                "KC KH KD",
            ),
            say(
                "Now the run has 6 cards, and you can still move only 2 at once. Find two places "
                "for its parts, and carry it all onto K♠ in five moves."
            ),
            run("KS QH JS TD 9C 8H 7S"),
            hint=say("Start at the low end: 8♥ 7♠ can wait on the other black nine."),
            max_moves=5,
            arrows=[("QH", "KS")],
            solution="14 13 12 32 42",
            explanation=say(
                "The part that left first came back last. Six cards crossed, and your cell is "
                "still empty."
            ),
        ),
    ]
    return Lesson("long-runs", say("Move a long run in stages"), steps)


def _lost_games() -> Lesson:
    # Each pair of steps is one game: first after its losing move, and then before it.
    dead_end = laid_out(
        "QD 7S 9H / AH 9S 6C AS 7D TC 9D 8C 7H / TH 3C 4D 8S 5D 6S QC / KD 5H AD JH TS 8H 5S 4H / "
        "KH TD QH 6D QS JC / 4S 7C 6H 9C 8D / 3H KC / 3S 2H JD 2S JS 4C 3D",
        "2D 5C KS",
    )
    circle = laid_out(
        "KH QS JD / KS / 5H TC 5D 3S 7C 4S / 2H JS TS 9D 8C 7H 6S / TH QD QH 6H 8H / "
        "2S QC 5S JC 4C KD / TD 3H 8S 4H 6C 8D 7S 6D 5C 4D / AH 9S 7D 9H",
        "JH 9C KC",
    )
    steps = [
        Step(
            line_of(dead_end, "3d")[-1].position,
            say(
                "A game is often lost before you run out of moves. Here Q♣ has just taken the last "
                "cell, and only one move is possible at a time. Play on until none is left: three "
                "moves in all."
            ),
            NoMove(),
            hint=say("6♠ needs a red seven."),
            max_moves=3,
            marks=["QC"],
            solution="32 32 31",
            explanation=say(
                "None of those moves freed a cell or sent a card home. When the cells are full, "
                "play the few moves in your head, and see whether one does."
            ),
        ),
        Step(
            dead_end,
            say(
                "Undoing those three moves would not help, because you had no choice. Go back to "
                "the last move that spent something: here Q♣ has not yet taken the cell. Find a "
                "way forward that still lets you win. A move that you could simply play back again "
                "does not count."
            ),
            Escape(dead_end),
            hint=say("9♥ can take the cell, because the two cards under it have places to go."),
            marks=["d"],
            solution="1d",
            explanation=say(
                "At the start, 9♥ was a good card for the cell: 7♠ and Q♦ could then leave, and "
                "empty column 1. In your own games, Rewind finds the last position that can be won."
            ),
            traps=[("3d", say("You have seen where that ends. It loses the game."))],
        ),
        Step(
            line_of(circle, "5d")[-1].position,
            say(
                "A game can also be lost with moves left for ever. Here 8♥ has just taken the last "
                "cell. Get 5♣ onto 6♥ in two moves, and then look for your next move."
            ),
            Onto(Card.parse("5C"), Card.parse("6H")),
            hint=say("4♦ can go home."),
            max_moves=2,
            arrows=[("5C", "6H")],
            solution="7h 75",
            explanation=say(
                "Now the only move is 5♣ back onto 6♦, and then forth again. If all your moves go "
                "round in a circle, the game is lost."
            ),
        ),
        Step(
            circle,
            say(
                "Here is that game before 8♥ took the cell. Find a way forward that still lets "
                "you win. A move that you could simply play back again does not count. Before you "
                "spend the cell, see how you will get one back."
            ),
            Escape(circle),
            hint=say("4♠ can take the cell. Ask where the two cards under it can go."),
            marks=["d"],
            solution="3d",
            explanation=say(
                "At the start, 4♠ was a good card for the cell: 7♣ and 3♠ could then leave, and 5♦ "
                "take 4♠ back. The move to undo is often the one that took the last cell."
            ),
            traps=[("5d", say("You have seen where that ends. It loses the game."))],
        ),
    ]
    return Lesson("lost-games", say("See that a game is lost, and go back"), steps)
