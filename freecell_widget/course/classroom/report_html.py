"""A class's report as HTML, which needs no script and no network."""

from collections.abc import Iterator

from ...engine.position import Position
from ...language.catalogues import translated
from ...language.sentences import all_of, paragraph, say, say_as, say_count
from ...pictures.diagram import DIAGRAM_STYLE
from ...pictures.markup import Content, Markup, cell_output, h, text_html, whole_page
from ...pictures.text import runs_leftwards
from ..lines import line_of
from .on_paper import diagram, instructions
from .rows import ReportContent, StepFacts, StepRow, WorkOutcome, WorkRow, WrongTry

OUTCOMES: dict[WorkOutcome, str] = {
    "done": say_as("a step", "done"),
    "failed": say_as("a step", "failed"),
    "skipped": say_as("a step", "skipped"),
    "not tried": say_as("a step", "not tried"),
}
_SIGNS = OUTCOMES | {"done": "✓", "failed": "✗", "not tried": "·"}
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
_PAGE_STYLE = """
html{background:#fff;color:#000;font:15px/1.4 system-ui,sans-serif;print-color-adjust:exact}
body{max-width:64em;margin:0 auto;padding:16px}
.fc-report section,.fc-report tr{break-inside:avoid}
@media print{.fc-report .fc-wide{overflow-x:visible}}
"""


def report_html(report: ReportContent, language: str) -> Markup:
    parts = _Report(report, language, in_a_cell=True).parts()
    return cell_output("div.fc-report", parts, sheet=DIAGRAM_STYLE + _STYLE)


def report_page(report: ReportContent, language: str) -> Markup:
    parts = h("div.fc-report", _Report(report, language, in_a_cell=False).parts())
    title = say("Class report: {title}", title=report.title)
    return whole_page(title, language, parts, sheet=DIAGRAM_STYLE + _STYLE + _PAGE_STYLE)


def in_words(start: Position, wrong: WrongTry) -> str:
    return paragraph(*instructions(start, line_of(start, wrong.notation)))


def step_headings(report: ReportContent) -> list[str]:
    return [say("Step {step}", step=number) for number in range(1, len(report.facts) + 1)]


class _Report:
    def __init__(self, report: ReportContent, language: str, *, in_a_cell: bool) -> None:
        self._report, self._language, self._in_a_cell = report, language, in_a_cell

    def parts(self) -> Iterator[Content]:
        title, work, steps, unread, facts, doubts = self._report
        count = len(self._report.by_learner)
        whose = say_count(
            "This is the work of {count} learner.", "This is the work of {count} learners.", count
        )
        unused = say_count(
            "{count} file could not be used:", "{count} files could not be used:", len(unread)
        )
        files = [
            h("li", self._text("bdi", it), ": ", self._text("span", why)) for it, why in unread
        ]
        yield self._text("h2", title)
        yield self._text("p", whose if count else say("This is the work of no learner."))
        yield self._list(say("Please check:"), [self._text("li", it) for it in doubts])
        yield self._list(unused, files)
        if not work:
            return
        yield self._grid(), self._text("h3", say("The hardest steps first"))
        yield (self._step(row, it) for row in steps if not (it := facts[row.step - 1]).is_to_read)
        if rest := sorted({*range(1, len(facts) + 1)} - {row.step for row in steps}):
            untried = say_count(
                "Nobody has tried step {steps}.",
                "Nobody has tried steps {steps}.",
                len(rest),
                steps=all_of(map(str, rest)),
            )
            yield self._text("p", untried)

    def _words(self, text: str) -> str:
        return translated(text, self._language)

    def _text(self, tag: str, text: str) -> Markup:
        return text_html(tag, text, self._language)

    def _list(self, heading: str, items: list[Markup]) -> Content:
        return items and [h("p", self._text("b", heading)), h("ul", items)]

    def _grid(self) -> Content:
        ends = say_as("a column of steps", "Done"), say("Time")
        headings = map(self._words, [say("Learner"), *step_headings(self._report), *ends])
        head = h("thead", h("tr", (h("th", heading, scope="col") for heading in headings)))
        body = h("tbody", map(self._learner, self._report.by_learner))
        key = say("✓ done"), say("✗ tried, and not done"), say("· not tried")
        return (
            self._text("h3", say("Who did what")),
            h("p", " \N{EM SPACE} ".join(map(self._words, key))),
            h("div.fc-wide", h("table", head, body), tabindex=0),
        )

    def _learner(self, rows: list[WorkRow]) -> Markup:
        minutes, seconds = divmod(round(sum(row.elapsed for row in rows)), 60)
        name = h("th", self._text("bdi", rows[0].learner), scope="row")
        done = h("td", str(sum(row.outcome == "done" for row in rows)))
        return h("tr", name, map(self._cell, rows), done, h("td", f"{minutes}:{seconds:02}"))

    def _cell(self, row: WorkRow) -> Markup:
        notes = {_tries: row.wrong_tries, _hints: row.hints}
        smalls = ((" ", self._text("small", note(it))) for note, it in notes.items() if it)
        sign, outcome = (self._words(words[row.outcome]) for words in (_SIGNS, OUTCOMES))
        return h("td", sign, smalls, data_outcome=row.outcome, title=outcome)

    def _step(self, row: StepRow, facts: StepFacts) -> Markup:
        heading = say_count(
            "Step {step}: done by {done} of the {count} who tried it",
            "Step {step}: done by {done} of the {count} who tried it",
            row.tried,
            step=row.step,
            done=row.done,
        )
        limit = say_count("(in {count} move)", "(in {count} moves)", facts.max_moves or 0)
        task = self._text("q", facts.text), [" ", self._words(limit)] if facts.max_moves else None
        made = say(
            "The class made {tries} and took {hints}.",
            tries=_tries(row.wrong_tries),
            hints=_hints(facts.hints),
        )
        words = [
            self._text("h4", heading),
            h("p", task, dir="rtl" if runs_leftwards(facts.text) else None),
            self._text("p", made),
        ]
        if wrong := facts.wrong_try:
            lead = self._text("b", _lead(wrong.learners))
            words.append(h("p", lead, " ", self._words(in_words(facts.position, wrong))))
        pictures = self._pictures(facts.position, wrong).items()
        figures = (h("figure", it, self._text("figcaption", caption)) for caption, it in pictures)
        return h("section", h("div", words), figures)

    def _pictures(self, start: Position, wrong: WrongTry | None) -> dict[str, Markup]:
        """By their captions."""
        if wrong is None:
            return {say("The step's position"): diagram(start, in_a_cell=self._in_a_cell)}
        line = line_of(start, wrong.notation)
        opening = diagram(start, [line[0].move], in_a_cell=self._in_a_cell)
        if len(line) == 1:
            return {say("The wrong try"): opening}
        moved = dict.fromkeys(it.move.cards[0] for it in line)
        ending = diagram(line[-1].position, marks=[*moved], in_a_cell=self._in_a_cell)
        return {say("The wrong try's first move"): opening, say("Where its cards ended"): ending}


def _lead(learners: int) -> str:
    if learners == 1:
        return say("One learner's wrong try:")
    return say("The commonest wrong try, made by {learners} learners:", learners=learners)


def _tries(count: int) -> str:
    if not count:
        return say("no wrong try")
    return say_count("{count} wrong try", "{count} wrong tries", count)


def _hints(count: int) -> str:
    return say_count("{count} hint", "{count} hints", count) if count else say("no hint")
