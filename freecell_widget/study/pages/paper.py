"""A study as a book would print it: diagrams at the commented positions, with the text between."""

from collections.abc import Iterator, Sequence

from ...engine.position import Position, card_names
from ...language.catalogues import translated
from ...language.sentences import paragraph, say
from ...pictures.diagram import diagram_html
from ...pictures.markup import Content, Markup, h, text_html
from ..comments import Comment
from ..goal_words import task_text
from ..tree import Entry, Node
from .outline import move_label
from .questions import Question, questions_in

# Deeper lines are indented no further, so that their diagrams keep some room.
DEEPEST = 3


def paper_html(entries: Sequence[Entry], language: str, in_a_cell: bool) -> Iterator[Markup]:
    questions = questions_in(entries)
    for run in _runs(entries):
        parts = _parts_of(entries, run, questions, language, in_a_cell)
        indent = min(entries[run[0]].level, DEEPEST) * 20
        margin = f"margin-left:{indent}px"
        yield h("div.fc-side-line", parts, style=margin) if indent else h("div", parts)


def _runs(entries: Sequence[Entry]) -> list[list[int]]:
    """The entries' indices, split wherever the reading leaves one line for another."""
    runs: list[list[int]] = []
    for index, entry in enumerate(entries):
        if not runs or entry.branch or entry.level != entries[index - 1].level:
            runs.append([])
        runs[-1].append(index)
    return runs


def _parts_of(
    entries: Sequence[Entry],
    run: list[int],
    questions: dict[Node, Question],
    language: str,
    in_a_cell: bool,
) -> Iterator[Content]:
    def draw(position: Position, comment: Comment) -> Markup:
        drawing = comment.arrows, comment.marks
        return diagram_html(*card_names(position), *drawing, in_a_cell=in_a_cell)

    def signpost(words: str) -> Markup:
        return h("p", text_html("i", words, language))

    first = entries[run[0]]
    if first.branch:
        yield signpost(say("Another way, in place of move {number}:", number=first.played))
        if (intro := first.node.intro).arrows or intro.marks:
            yield draw(entries[first.parent].node.position, intro)
        yield text_html("p", intro.text, language)
    elif first.played:
        resumed = say("The side line goes on:") if first.level else say("The main line goes on:")
        yield signpost(resumed)
    moves: list[str] = []
    for index in run:
        node, played = entries[index].node, entries[index].played
        if played:
            words = translated(move_label(node.turn.move), language)
            moves.append(f"{played}.\N{NO-BREAK SPACE}{words} {node.glyph}".strip())
        is_shown = bool(node.comment) or not played
        if moves and (is_shown or index == run[-1]):
            yield h("p", h("b", " · ".join(moves)))
            moves = []
        if is_shown:
            yield draw(node.position, node.comment), text_html("p", node.comment.text, language)
        if (question := questions.get(node)) and question.number == 1:
            yield map(signpost, _asking(node.comment))


def _asking(comment: Comment) -> Iterator[str]:
    if comment.goal:
        task = task_text(comment.goal, comment.max_moves)
        yield paragraph(task, say("Find the moves before you read on."))
    else:
        yield say("Find the next move before you read on.")
    if comment.hint:
        yield say("Hint: {hint}", hint=comment.hint)
