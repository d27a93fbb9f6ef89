"""A class's report as HTML, which needs no script and no network. It is always in English."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ...base.words import counted, listed
from ...engine.position import Position
from ...pictures.diagram import DIAGRAM_STYLE
from ..lines import line_of
from .markup import NO_FORMULAS, diagram, instructions, tagged, text_html
from .rows import StepFacts, StepRow, WorkRow, WrongTry

_SIGNS = {"done": "✓", "failed": "✗", "skipped": "skipped", "not tried": "·"}
# The class is named twice to outweigh a notebook's own rules for tables.
_STYLE = """
.fc-report.fc-report table{border-collapse:collapse;table-layout:auto;margin:0;font-size:13px}
.fc-report.fc-report :is(th,td){padding:4px 8px;border:1px solid #8886;text-align:center;
max-width:none;line-height:1.25;vertical-align:middle}
.fc-report.fc-report th[scope=row]{text-align:left;overflow-wrap:anywhere;min-width:6em}
.fc-report td small{display:block;white-space:nowrap}
.fc-report [data-outcome=done]{background:#c9ecd3;color:#10281a}
.fc-report [data-outcome=failed]{background:#f8cfcf;color:#3a0d0d}
.fc-report [data-outcome=skipped]{background:#faeab8;color:#352a05}
.fc-report .fc-wide{overflow-x:auto}
.fc-report section{display:flex;flex-wrap:wrap;gap:8px 16px;padding:10px 0;
border-top:1px solid #8886}
.fc-report section>div{flex:1 1 260px;max-width:36em}
.fc-report.fc-report section :is(h4,div:not(.fc-diagram div)>p){margin:0 0 .6em;text-align:start}
.fc-report section q{quotes:none;white-space:pre-line;font-style:italic}
.fc-report.fc-report figure{flex:0 1 290px;margin:0}
.fc-report figcaption{font-size:12px}
"""


def report_html(
    title: str,
    work: Sequence[WorkRow],
    steps: Sequence[StepRow],
    unread: Sequence[tuple[str, str]],
    facts: Sequence[StepFacts],
    doubts: Sequence[str],
) -> str:
    learners = len({row.learner for row in work})
    parts = [tagged("h2", title), f"<p>This is the work of {counted(learners, 'learner')}.</p>"]
    if doubts:
        parts += ["<p><b>Please check:</b></p><ul>", *(tagged("li", it) for it in doubts), "</ul>"]
    parts += _unread(unread)
    if work:
        parts += [*_grid(work, len(facts)), "<h3>The hardest steps first</h3>"]
        tasks = [row for row in steps if not facts[row.step - 1].is_to_read]
        parts += (_step(row, facts[row.step - 1]) for row in tasks)
        if rest := sorted({*range(1, len(facts) + 1)} - {row.step for row in steps}):
            which = f"step{'s' * (len(rest) > 1)} {listed(map(str, rest))}"
            parts.append(f"<p>Nobody has tried {which}.</p>")
    return (
        f'<div class="fc-report {NO_FORMULAS}"><style>{DIAGRAM_STYLE}{_STYLE}</style>'
        f"{''.join(parts)}</div>"
    )


def in_words(start: Position, wrong: WrongTry) -> str:
    return " ".join(instructions(start, line_of(start, wrong.notation)))


def _unread(unread: Sequence[tuple[str, str]]) -> Iterator[str]:
    if unread:
        yield f"<p><b>{counted(len(unread), 'file')} could not be used:</b></p><ul>"
        yield from (f"<li>{tagged('bdi', file)}: {text_html(why)}</li>" for file, why in unread)
        yield "</ul>"


def _grid(work: Sequence[WorkRow], steps: int) -> Iterator[str]:
    yield "<h3>Who did what</h3><p>✓ done &emsp; ✗ tried, and not done &emsp; · not tried</p>"
    yield '<div class="fc-wide" tabindex="0"><table><thead><tr><th scope="col">Learner</th>'
    headings = [*(f"Step {number}" for number in range(1, steps + 1)), "Done", "Time"]
    yield from (f'<th scope="col">{heading}</th>' for heading in headings)
    yield "</tr></thead><tbody>"
    for learner, group in groupby(work, lambda row: row.learner):
        rows = list(group)
        minutes, seconds = divmod(round(sum(row.elapsed for row in rows)), 60)
        yield f'<tr><th scope="row">{tagged("bdi", learner)}</th>'
        yield from map(_cell, rows)
        yield f"<td>{sum(row.outcome == 'done' for row in rows)}</td>"
        yield f"<td>{minutes}:{seconds:02}</td></tr>"
    yield "</tbody></table></div>"


def _cell(row: WorkRow) -> str:
    notes = [_tries(row.wrong_tries)] * bool(row.wrong_tries)
    notes += [counted(row.hints, "hint")] * bool(row.hints)
    smalls = "".join(f" <small>{note}</small>" for note in notes)
    return (
        f'<td data-outcome="{row.outcome}" title="{row.outcome}">{_SIGNS[row.outcome]}{smalls}</td>'
    )


def _tries(count: int) -> str:
    return f"{count or 'no'} wrong {'tries' if count > 1 else 'try'}"


def _step(row: StepRow, facts: StepFacts) -> str:
    limit = f" (in {counted(facts.max_moves, 'move')})" if facts.max_moves else ""
    words = [
        f"<h4>Step {row.step}: done by {row.done} of the {row.tried} who tried it</h4>",
        f'<p dir="auto"><q>{text_html(facts.text)}</q>{limit}</p>',
        f"<p>The class made {_tries(row.wrong_tries)} and took {counted(facts.hints, 'hint')}.</p>",
    ]
    figures = [_figure(diagram(facts.position), "The step's position")]
    if wrong := facts.wrong_try:
        lead = "One learner's wrong try"
        if wrong.learners > 1:
            lead = f"The commonest wrong try, made by {wrong.learners} learners"
        words.append(f"<p><b>{lead}:</b> {text_html(in_words(facts.position, wrong))}</p>")
        figures = list(_pictures(facts.position, wrong))
    return f"<section><div>{''.join(words)}</div>{''.join(figures)}</section>"


def _pictures(start: Position, wrong: WrongTry) -> Iterator[str]:
    line = line_of(start, wrong.notation)
    opening = diagram(start, [line[0].move])
    yield _figure(opening, "The wrong try" if len(line) == 1 else "The wrong try's first move")
    if len(line) > 1:
        moved = {turn.move.cards[0]: None for turn in line}
        yield _figure(diagram(line[-1].position, marks=moved.keys()), "Where its cards ended")


def _figure(picture: str, caption: str) -> str:
    return f"<figure>{picture}<figcaption>{caption}</figcaption></figure>"
