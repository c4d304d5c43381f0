"""A source with calls added, from which those that do not compile can be taken out."""

from __future__ import annotations

import re

from gridwalk.programs.languages.shared.tracing.braces.dialect import Dialect
from gridwalk.programs.languages.shared.tracing.braces.notes import NO_TICKS
from gridwalk.programs.languages.shared.tracing.braces.rewriter import Rewriter
from gridwalk.programs.languages.shared.tracing.outline import by_line

_FAULT = re.compile(
    r"^.*?:(\d+)(?::\d+)?(?:$|:\s+(?:error|required from here|note: in (?:instan|expan)))", re.M
)


class RewrittenCopy:
    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self._refused: dict[int, int] = {}
        self._notes = Rewriter(dialect, self._refused).notes
        self.sites = ()
        self.outline = by_line(self._notes.statements)

    def text(self, trace_path: str) -> str:
        rewritten = self._notes.rewritten()
        return self._dialect.program(rewritten, trace_path, self._refused.__contains__)

    def retreat(self, message: str) -> bool:
        before = self.text("")
        faults = {int(number) for number in _FAULT.findall(message)}
        for _ in range(NO_TICKS):
            self._refused.update({line: self._refused.get(line, 0) + 1 for line in faults})
            self._notes = Rewriter(self._dialect, self._refused).notes
            if self.text("") != before:
                return True
        return False
