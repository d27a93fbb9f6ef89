"""A class's report as HTML, which needs no script and no network. It is always in English."""

from collections.abc import Sequence
from itertools import groupby

from ...base.words import counted, listed
from ...engine.position import Position
from ...pictures.diagram import DIAGRAM_STYLE
from ...pictures.markup import Content, Markup, cell_output, h, text_html
from ...pictures.text import runs_leftwards
from ..lines import line_of
from .on_paper import diagram, instructions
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
.fc-report section q{quotes:none;font-style:italic}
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
) -> Markup:
    learners = counted(len({row.learner for row in work}), "learner")
    files = [h("li", text_html("bdi", file), ": ", text_html("span", why)) for file, why in unread]
    parts: list[Content] = [
        (text_html("h2", title), h("p", f"This is the work of {learners}.")),
        _list("Please check:", [text_html("li", it) for it in doubts]),
        _list(f"{counted(len(unread), 'file')} could not be used:", files),
    ]
    if work:
        parts += [_grid(work, len(facts)), h("h3", "The hardest steps first")]
        parts += (_step(row, it) for row in steps if not (it := facts[row.step - 1]).is_to_read)
        if rest := sorted({*range(1, len(facts) + 1)} - {row.step for row in steps}):
            which = f"step{'s' * (len(rest) > 1)} {listed(map(str, rest))}"
            parts.append(h("p", f"Nobody has tried {which}."))
    return cell_output("div.fc-report", parts, sheet=DIAGRAM_STYLE + _STYLE)


def in_words(start: Position, wrong: WrongTry) -> str:
    return " ".join(instructions(start, line_of(start, wrong.notation)))


def _list(heading: str, items: list[Markup]) -> Content:
    return items and [h("p", h("b", heading)), h("ul", items)]


def _grid(work: Sequence[WorkRow], steps: int) -> Content:
    headings = ["Learner", *(f"Step {number}" for number in range(1, steps + 1)), "Done", "Time"]
    head = h("thead", h("tr", (h("th", heading, scope="col") for heading in headings)))
    body = h("tbody", (_learner(list(rows)) for _, rows in groupby(work, lambda row: row.learner)))
    key = h("p", "✓ done \N{EM SPACE} ✗ tried, and not done \N{EM SPACE} · not tried")
    return h("h3", "Who did what"), key, h("div.fc-wide", h("table", head, body), tabindex=0)


def _learner(rows: list[WorkRow]) -> Markup:
    minutes, seconds = divmod(round(sum(row.elapsed for row in rows)), 60)
    name = h("th", text_html("bdi", rows[0].learner), scope="row")
    done = h("td", str(sum(row.outcome == "done" for row in rows)))
    return h("tr", name, map(_cell, rows), done, h("td", f"{minutes}:{seconds:02}"))


def _cell(row: WorkRow) -> Markup:
    notes = [row.wrong_tries and _tries(row.wrong_tries), row.hints and counted(row.hints, "hint")]
    smalls = ((" ", h("small", str(note))) for note in notes if note)
    return h("td", _SIGNS[row.outcome], smalls, data_outcome=row.outcome, title=row.outcome)


def _tries(count: int) -> str:
    return f"{count or 'no'} wrong {'tries' if count > 1 else 'try'}"


def _step(row: StepRow, facts: StepFacts) -> Markup:
    limit = f" (in {counted(facts.max_moves, 'move')})" if facts.max_moves else ""
    direction = "rtl" if runs_leftwards(facts.text) else None
    hints = counted(facts.hints, "hint")
    words = [
        h("h4", f"Step {row.step}: done by {row.done} of the {row.tried} who tried it"),
        h("p", text_html("q", facts.text), limit, dir=direction),
        h("p", f"The class made {_tries(row.wrong_tries)} and took {hints}."),
    ]
    pictures = {"The step's position": diagram(facts.position)}
    if wrong := facts.wrong_try:
        lead = "One learner's wrong try:"
        if wrong.learners > 1:
            lead = f"The commonest wrong try, made by {wrong.learners} learners:"
        words.append(h("p", h("b", lead), " ", in_words(facts.position, wrong)))
        pictures = _pictures(facts.position, wrong)
    figures = (h("figure", it, h("figcaption", caption)) for caption, it in pictures.items())
    return h("section", h("div", words), figures)


def _pictures(start: Position, wrong: WrongTry) -> dict[str, Markup]:
    """By their captions."""
    line = line_of(start, wrong.notation)
    opening = diagram(start, [line[0].move])
    if len(line) == 1:
        return {"The wrong try": opening}
    ending = diagram(line[-1].position, marks=[*dict.fromkeys(it.move.cards[0] for it in line)])
    return {"The wrong try's first move": opening, "Where its cards ended": ending}
