"""A lesson's steps as numbered diagrams: in a notebook, and on a page that is laid out to print."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...coach.coach import Coach
from ...coach.words.moves import cards_listed
from ...engine.position import Turn
from ...engine.rules import AUTOPLAYS, SUPERMOVES, Rules
from ...language.catalogues import ENGLISH, translated
from ...language.sentences import paragraph, say, say_count
from ...pictures.diagram import DIAGRAM_STYLE
from ...solver.slices import finish
from ..judging.advice import StepCoach
from ..step import Step, goal_of, is_to_read, solution_of
from .markup import NO_FORMULAS, diagram, instructions, plain_html, tagged, text_html

# A notebook draws no more than this, so that it stays quick to open and to scroll past.
MOST_DRAWN = 24

_NOTEBOOK_STYLE = """
.fc-steps{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,270px),1fr));gap:18px}
.fc-steps.fc-steps section>:is(h3,p){margin:0 0 4px;font-size:13px;text-align:start;
white-space:pre-line}
"""
# A diagram's width keeps even the longest column on one page.
_PAGE_STYLE = """
@page{margin:14mm;@bottom-center{content:counter(page);font:9pt sans-serif}}
html{background:#fff;color:#000;font:11pt/1.35 system-ui,sans-serif;overflow-wrap:anywhere}
body{max-width:182mm;margin:0 auto}
@media screen{body{padding:16px}}
h1{margin:0 0 2mm;font-size:18pt}
h2{margin:0 0 1mm;font-size:13pt;break-after:avoid}
p{margin:0 0 2mm;white-space:pre-line}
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


class _Exercise(NamedTuple):
    heading: str
    diagram: str
    paragraphs: tuple[str, ...]
    lines: int  # to write on


class _Answer(NamedTuple):
    heading: str
    moves: tuple[str, ...]
    remark: str


def steps_html(title: str, steps: Sequence[Step], language: str = ENGLISH) -> str:
    more = len(steps) - MOST_DRAWN
    rest = say_count("There is {count} more step.", "There are {count} more steps.", more)
    title, exercises, rest = translated((title, _exercises(steps[:MOST_DRAWN]), rest), language)
    drawn = "".join(
        f"<section>{tagged('h3', it.heading)}{it.diagram}{_paragraphs(*it.paragraphs)}</section>"
        for it in exercises
    )
    return (
        f'<div class="{NO_FORMULAS}"><style>{DIAGRAM_STYLE}{_NOTEBOOK_STYLE}</style>'
        f'{tagged("h2", title)}<div class="fc-steps">{drawn}</div>'
        f"{_paragraphs(rest) if more > 0 else ''}</div>"
    )


def worksheet_page(
    title: str, steps: Sequence[Step], *, answers: bool, language: str = ENGLISH
) -> str:
    words = {
        "title": title,
        "name": say("Name:"),
        "key": say(
            "The free cells are at the top left, and the foundations at the top right. Red cards "
            "are shaded. Unless a step says otherwise, a card goes home by itself once no other "
            "card could need it. That does not count as a move."
        ),
        "answers": say("Answers: {title}", title=title),
        "others": say("Each answer is one way to the goal. There may be others."),
    }
    found = list(_answers(steps)) if answers else []
    words, exercises, found = translated((words, _exercises(steps), found), language)
    parts = [
        f'{tagged("h1", words["title"])}<div class="name">{text_html(words["name"])}</div>',
        _paragraphs(words["key"]),
        *map(_exercise_html, exercises),
    ]
    if found:
        parts += ['<div class="answers">', tagged("h1", words["answers"])]
        parts += [_paragraphs(words["others"]), *map(_answer_html, found), "</div>"]
    return (
        f'<!DOCTYPE html><html lang="{language}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{plain_html(words['title'])}</title><style>{DIAGRAM_STYLE}{_PAGE_STYLE}</style>"
        f"</head><body><main>{''.join(parts)}</main></body></html>\n"
    )


def _paragraphs(*texts: str) -> str:
    return "".join(tagged("p", text) for text in texts if text)


def _exercise_html(it: _Exercise) -> str:
    lines = f'<div class="lines">{"<div></div>" * it.lines}</div>' if it.lines else ""
    return (
        f'<section><div class="cards">{it.diagram}</div><div class="words">'
        f"{tagged('h2', it.heading)}{_paragraphs(*it.paragraphs)}{lines}</div></section>"
    )


def _answer_html(it: _Answer) -> str:
    moves = "".join(f"<li>{text_html(move)}</li>" for move in it.moves)
    return (
        f"<section>{tagged('h2', it.heading)}{moves and f'<ol>{moves}</ol>'}"
        f"{_paragraphs(it.remark)}</section>"
    )


def _exercises(steps: Sequence[Step]) -> list[_Exercise]:
    return [_exercise(number, step) for number, step in enumerate(steps, 1)]


def _exercise(number: int, step: Step) -> _Exercise:
    """With what a board would show or do by itself, and paper cannot."""
    heading, cards = (
        say("Step {step}", step=number),
        diagram(step.position, step.arrows, step.marks),
    )
    if is_to_read(step):
        return _Exercise(heading, cards, (step.text,), 0)
    if limit := int(step.max_moves or 0):
        heading = say_count(
            "Step {step} · in {count} move", "Step {step} · in {count} moves", limit, step=number
        )
    lines = min(max(limit or len(solution_of(step)) + 2, _FEWEST_LINES), _MOST_LINES)
    return _Exercise(heading, cards, (step.text, paragraph(*_rules_of(step.position.rules))), lines)


def _rules_of(rules: Rules) -> Iterator[str]:
    """Those that are not standard. The diagram shows the number of cells."""
    if rules.supermove != Rules().supermove:
        yield say("The most that can move at once: {limit}", limit=SUPERMOVES[rules.supermove])
    if rules.autoplay != Rules().autoplay:
        yield AUTOPLAYS[rules.autoplay]
    if rules.take_back:
        yield say("Cards may be taken back from the foundations.")


def _answers(steps: Sequence[Step]) -> Iterator[_Answer]:
    coach = Coach()
    for number, step in enumerate(steps, 1):
        if is_to_read(step):
            continue
        line = solution_of(step) or finish(StepCoach(step, coach).whole_route()).line
        moves = tuple(map(paragraph, instructions(step.position, line), map(_autoplay, line)))
        remark: str = say("The search found no answer to this step.")
        if line:
            remark = paragraph(goal_of(step).comment(line[-1].position), step.explanation)
        yield _Answer(say("Step {step}", step=number), moves, remark)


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
