"""A class's report as CSV for a spreadsheet, with a row for each learner."""

import csv
from io import StringIO
from unicodedata import normalize

from ...language.catalogues import translated
from ...language.sentences import say, say_as
from .report_html import OUTCOMES, step_headings
from .rows import ReportContent, WorkRow

# Without it, Excel reads the file in an old code page, and garbles every accent.
_SAYS_UTF_8 = "\N{ZERO WIDTH NO-BREAK SPACE}"
_BEGIN_A_FORMULA = ("=", "+", "-", "@")


def report_table(report: ReportContent, language: str) -> str:
    totals = say_as("a column of steps", "Done"), say("Wrong tries"), say("Hints"), say("Seconds")
    head: list[object] = [say("Learner"), *step_headings(report), *totals]
    rows = [head, *map(_row, report.by_learner)]
    csv.writer(table := StringIO(), quoting=csv.QUOTE_NONNUMERIC).writerows(
        translated(rows, language)
    )
    return _SAYS_UTF_8 + table.getvalue()


def _row(work: list[WorkRow]) -> list[object]:
    return [
        _as_text(work[0].learner),
        *(OUTCOMES[it.outcome] for it in work),
        sum(it.outcome == "done" for it in work),
        sum(it.wrong_tries for it in work),
        sum(it.hints for it in work),
        round(sum(it.elapsed for it in work)),
    ]


def _as_text(name: str) -> str:
    """A spreadsheet would run a formula, even one in quotes or in full-width signs."""
    is_a_formula = normalize("NFKC", name).lstrip().startswith(_BEGIN_A_FORMULA)
    return f"'{name}" if is_a_formula else name
