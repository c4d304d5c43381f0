"""A source with calls added, from which those that do not compile can be taken out."""

from __future__ import annotations

import re
from collections.abc import Sequence

from gridwalk.programs.languages.shared.tracing.braces.dialect import Dialect
from gridwalk.programs.languages.shared.tracing.braces.notes import NO_TICKS, Notes
from gridwalk.programs.languages.shared.tracing.braces.rewriter import Rewriter
from gridwalk.programs.languages.shared.tracing.outline import by_line
from gridwalk.programs.languages.shared.tracing.sites import Site

_FAULT = re.compile(
    r"^.*?:(\d+)(?::\d+)?(?:$|:\s+(?:error|required from here|note: in (?:instan|expan)))", re.M
)
_MOST_RETREATS_WITH_DETAILS = 3


class RewrittenCopy:
    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self._refused: dict[int, int] = {}
        self._undetailed: set[int] | None = set()
        """The lines that report no details. None once no line does."""
        self._retreats = 0
        self._notes = self._rewrite()
        self.outline = by_line(self._notes.statements)

    def _rewrite(self) -> Notes:
        return Rewriter(self._dialect, self._refused, self._undetailed).notes

    @property
    def sites(self) -> Sequence[Site]:
        return self._notes.sites

    def text(self, trace_path: str) -> str:
        rewritten = self._notes.rewritten()
        self._dialect.site_count = len(self.sites)
        return self._dialect.program(rewritten, trace_path, self._refused.__contains__)

    def retreat(self, message: str) -> bool:
        faults = {int(number) for number in _FAULT.findall(message)}
        if self._undetailed is None:
            return self._refuse(faults)
        self._retreats += 1
        # Java blames a method's first line if the calls make it too long.
        if self._retreats <= _MOST_RETREATS_WITH_DETAILS and "too large" not in message:
            before = self.text("")
            self._undetailed |= faults
            self._notes = self._rewrite()
            if self.text("") != before or self._refuse(faults):
                return True
        # Details may be at fault on some other line, so start again with all else in place.
        self._refused, self._undetailed = {}, None
        self._notes = self._rewrite()
        return True

    def _refuse(self, faults: set[int]) -> bool:
        before = self.text("")
        for _ in range(NO_TICKS):
            self._refused.update({line: self._refused.get(line, 0) + 1 for line in faults})
            self._notes = self._rewrite()
            if self.text("") != before:
                return True
        return False
