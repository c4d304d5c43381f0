"""A right program that prints a line at a time, and would be quicker if it did not."""

from __future__ import annotations

from collections.abc import Iterable

from gridwalk.judging.hints import Hint
from gridwalk.judging.outcomes import Outcome
from gridwalk.programs.languages import language_of
from gridwalk.programs.languages.shared.language import Language
from gridwalk.programs.source import Source
from gridwalk.text import tr

_FEWEST_LINES = 100

_WRITES = tr(
    "The program made {writes} writes to print {lines} lines, where one would do. {remedy}"
)


def wasted_writes(outcomes: Iterable[Outcome], source: Source) -> Hint | None:
    """Say so if the program writes once a line. Standard error would spoil the count."""

    def lines(outcome: Outcome) -> int:
        return outcome.test.answer.count("\n")

    counted = [outcome for outcome in outcomes if outcome.run.writes and not outcome.run.stderr]
    longest = max(counted, key=lines, default=None)
    if not longest or not _FEWEST_LINES <= lines(longest) <= (longest.run.writes or 0):
        return None
    figures = {"writes": f"{longest.run.writes:,}", "lines": f"{lines(longest):,}"}
    return Hint(
        "many-writes",
        _WRITES.format(**figures, remedy=(language_of(source) or Language).many_writes),
    )
