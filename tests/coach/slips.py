"""Checks a slip against the cards, with none of the code that found it."""

from freecell_widget.coach.lines import positions_of
from freecell_widget.engine.cards import builds_on
from tests.coach.obstacles import cover

CELLS = "abcdefg"


def place_taken(before, move):
    if move.target == "h" or move.target in CELLS:
        return "home" if move.target == "h" else "cell"
    return column[-1] if (column := before.pile(move.target)) else "column"


def by_hand(start, line):
    """Each move as its cards and where they went."""
    steps = zip(positions_of(start, line), line, strict=False)
    return [(turn.move.cards, place_taken(before, turn.move)) for before, turn in steps]


def empty_columns(position):
    return position.columns.count(())


def holds_up(other, card, autoplay):
    is_feared = autoplay == "safe" and other.color != card.color and card.rank > 2
    return other.rank < card.rank and (other.suit == card.suit or is_feared)


def check_slip(slip, start, own, count, quicker):
    """The first `count` turns of `own` are those that it speaks of."""
    kind, card, instead, other, is_automatic = slip
    seen, better = positions_of(start, own), by_hand(start, quicker)
    ends = positions_of(start, quicker)
    spent = [place for cards, place in better if cards[0] == card]
    if instead and kind not in ("column", "dig"):
        is_made = better[instead.wait] == instead[1:]
        goes_by_itself = card in (it.cards[0] for it in quicker[instead.wait].automatic)
        assert goes_by_itself if is_automatic else is_made or instead.to == "home"
    if is_automatic:
        assert not any(card in cards for cards, _ in better)

    def meets(before, after, cards, place):
        match kind:
            case "blocked":
                return card in cover(after, other) and holds_up(other, card, start.rules.autoplay)
            case "parked":
                return place == "cell" and "cell" not in spent
            case "by-hand":
                return place == "home" and not spent
            case "split":
                base = instead.cards[instead.cards.index(card) - 1]
                return builds_on(card, base) and cover(before, base)[:1] == (card,)
            case "unparked":
                return card in start.cells and card not in after.cells and not spent
            case "needless":
                return not spent
            case "roundabout":
                return len(spent) == 1 and better[instead.wait] != (cards, place)
            case "place":
                twin = instead.cards[0]
                return place == other == instead.to and twin != card and builds_on(twin, other)
            case "filled":
                return place == instead.to == "column" and card not in instead.cards
            case "room":
                run = better[0][0]
                fits = [it for it in after.legal_moves() if it.cards == run]
                is_refused = all(place_taken(after, it) != instead.to for it in fits)
                return run[0] == other and cover(after, other) == run[1:] and is_refused
            case "covered":
                return place == other == instead.cards[-1]
            case "early":
                return instead.wait > 0 and (instead.cards[0], instead.to) == (card, place)

    if kind == "column":
        moves = instead.wait + 1
        (column,) = (n for n, it in enumerate(start.columns) if card in it)
        assert not ends[moves].columns[column]
        assert max(map(empty_columns, seen[: moves + 1])) < empty_columns(ends[moves])
    elif kind == "dig":
        moves = instead.wait + 1
        assert cover(start, card) and card in ends[moves].pile("h")
        assert card not in seen[: moves + 1][-1].pile("h")
    else:
        played = zip(seen, seen[1:], by_hand(start, own[:count]), strict=False)
        assert any(
            cards[0] == card and meets(before, after, cards, place)
            for before, after, (cards, place) in played
        ), slip
    return kind
