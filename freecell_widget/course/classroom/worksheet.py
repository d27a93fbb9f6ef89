"""A lesson's steps as numbered diagrams: in a notebook, and on a page that is laid out to print."""

from collections.abc import Container, Iterator, Sequence

from ...coach.coach import Coach
from ...coach.words.moves import cards_listed
from ...engine.position import Position, Turn
from ...engine.rules import AUTOPLAYS, SUPERMOVES, Rules
from ...language.catalogues import ENGLISH
from ...language.sentences import paragraph, say, say_count
from ...pictures.diagram import DIAGRAM_STYLE
from ...pictures.markup import Markup, cell_output, h, text_html, whole_page
from ...solver.slices import finish
from ..judging.advice import StepCoach
from ..step import Step, goal_of, is_to_read, solution_of
from .on_paper import diagram, instructions

# A notebook draws no more than this, so that it stays quick to open and to scroll past.
MOST_DRAWN = 24

_NOTEBOOK_STYLE = """
.fc-steps{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,270px),1fr));gap:18px}
.fc-steps.fc-steps section>:is(h3,p){margin:0 0 4px;font-size:13px;text-align:start}
"""
# A diagram's width keeps even the longest column on one page.
_PAGE_STYLE = """
@page{margin:14mm;@bottom-center{content:counter(page);font:9pt sans-serif}}
html{background:#fff;color:#000;font:11pt/1.35 system-ui,sans-serif;overflow-wrap:anywhere}
body{max-width:182mm;margin:0 auto}
@media screen{body{padding:16px}}
h1{margin:0 0 2mm;font-size:18pt}
h2{margin:0 0 1mm;font-size:13pt;break-after:avoid}
p{margin:0 0 2mm}
.name{display:flex;gap:2mm;margin:5mm 0 3mm}
.name::after{content:"";flex:1;border-bottom:1px solid}
section{display:flex;gap:6mm;padding:3mm 0;border-top:1px solid;break-inside:avoid}
@media screen and (max-width:600px){section{flex-direction:column}}
.cards{flex:none;width:min(103mm,100%)}
.words{flex:1;min-width:0}
.lines div{height:8.5mm;border-bottom:1px dotted}
.fc-diagram{color:#000;print-color-adjust:exact;-webkit-print-color-adjust:exact}
.fc-diagram p>:is(b,i){border-color:#000;font-size:112%}
.fc-diagram p>i{background:#e2e2e2;color:#a00016}
.answers{break-before:page}
.answers section{display:block}
.answers ol{margin:0 0 2mm;padding:0;list-style-position:inside}
.answers ol:has(>:nth-child(9)){columns:2}
.answers li{break-inside:avoid}
"""
_FEWEST_LINES, _MOST_LINES = 4, 8


def steps_html(title: str, steps: Sequence[Step], language: str = ENGLISH) -> str:
    drawn = (
        h("section", _heading("h3", number, step, language), _cards(step), _task(step, language))
        for number, step in enumerate(steps[:MOST_DRAWN], 1)
    )
    more = len(steps) - MOST_DRAWN
    rest = say_count("There is {count} more step.", "There are {count} more steps.", more)
    parts = [text_html("h2", title, language), h("div.fc-steps", drawn)]
    ending = more > 0 and text_html("p", rest, language)
    return cell_output("div", parts, ending, sheet=DIAGRAM_STYLE + _NOTEBOOK_STYLE)


def worksheet_page(
    title: str, steps: Sequence[Step], *, answers: bool, language: str = ENGLISH
) -> str:
    key = say(
        "The free cells are at the top left, and the foundations at the top right. Red cards "
        "are shaded. Unless a step says otherwise, a card goes home by itself once no other "
        "card could need it. That does not count as a move."
    )
    parts = [text_html("h1", title, language), text_html("div.name", say("Name:"), language)]
    parts.append(text_html("p", key, language))
    telling = set(_pages_with_an_answer(steps))
    parts += (_exercise(n, step, language) for n, step in enumerate(steps, 1) if n not in telling)
    if answers and (found := list(_answers(steps, telling, language))):
        heading = text_html("h1", say("Answers: {title}", title=title), language)
        others = say("Each answer is one way to the goal. There may be others.")
        parts.append(h("div.answers", heading, text_html("p", others, language), found))
    return whole_page(title, language, parts, sheet=DIAGRAM_STYLE + _PAGE_STYLE)


def _pages_with_an_answer(steps: Sequence[Step]) -> Iterator[int]:
    """The numbers of the pages to read that show the way through the task before them."""
    way: set[Position] = set()
    for number, step in enumerate(steps, 1):
        if not is_to_read(step):
            way = {turn.position for turn in solution_of(step)}
        elif step.position in way:
            yield number


def _exercise(number: int, step: Step, language: str) -> Markup:
    words = [_heading("h2", number, step, language), *_task(step, language)]
    if not is_to_read(step):
        lines = int(step.max_moves or len(solution_of(step)) + 2)
        words.append(h("div.lines", [h("div")] * min(max(lines, _FEWEST_LINES), _MOST_LINES)))
    return h("section", h("div.cards", _cards(step, in_a_cell=False)), h("div.words", words))


def _heading(tag: str, number: int, step: Step, language: str) -> Markup:
    heading = say("Step {step}", step=number)
    if not is_to_read(step) and (limit := int(step.max_moves or 0)):
        heading = say_count(
            "Step {step} · in {count} move", "Step {step} · in {count} moves", limit, step=number
        )
    return text_html(tag, heading, language)


def _cards(step: Step, *, in_a_cell: bool = True) -> Markup:
    return diagram(step.position, step.arrows, step.marks, in_a_cell=in_a_cell)


def _task(step: Step, language: str) -> list[Markup]:
    """With what a board would show or do by itself, and paper cannot."""
    rules = "" if is_to_read(step) else paragraph(*_rules_of(step.position.rules))
    return [text_html("p", text, language) for text in (step.text, rules)]


def _rules_of(rules: Rules) -> Iterator[str]:
    """Those that are not standard. The diagram shows the number of cells."""
    if rules.supermove != Rules().supermove:
        yield say("The most that can move at once: {limit}", limit=SUPERMOVES[rules.supermove])
    if rules.autoplay != Rules().autoplay:
        yield AUTOPLAYS[rules.autoplay]
    if rules.take_back:
        yield say("Cards may be taken back from the foundations.")


def _answers(steps: Sequence[Step], telling: Container[int], language: str) -> Iterator[Markup]:
    coach = Coach()
    for number, step in enumerate(steps, 1):
        heading = text_html("h2", say("Step {step}", step=number), language)
        if number in telling:
            yield h("section", heading, text_html("p", step.text, language))
        if is_to_read(step):
            continue
        line = solution_of(step) or finish(StepCoach(step, coach).whole_route()).line
        moves = map(paragraph, instructions(step.position, line), map(_autoplay, line))
        items = [text_html("li", move, language) for move in moves]
        remark: str = say("The search found no answer to this step.")
        if line:
            remark = paragraph(goal_of(step).comment(line[-1].position), step.explanation)
        yield h("section", heading, items and h("ol", items), text_html("p", remark, language))


def _autoplay(turn: Turn) -> str | None:
    cards = [move.cards[0] for move in turn.automatic]
    if not cards:
        return None
    if turn.position.is_won:
        return say("The rest goes home by itself.")
    return say_count(
        "{cards} goes home by itself.",
        "{cards} go home by themselves.",
        len(cards),
        cards=cards_listed(cards),
    )
