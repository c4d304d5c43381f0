"""Run many variants in one process, which forks for each. That is quicker than starting one.

The input is `*`, the milliseconds that each may take, and each of their inputs after its length.
A line with the exit status follows the output of each.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from gridwalk.programs.runner import Run, Runner

_END = re.compile(r"\n\x01gridwalk (\d+)\n")


class Batch:
    """A runner that may know some runs already. Any that a batch did not reach is run alone."""

    def __init__(self, runner: Runner, seconds: float, *, is_able: bool) -> None:
        self._runner, self._seconds, self.is_able = runner, seconds, is_able
        self._known: dict[str, Run] = {}

    def run_ahead(self, texts: Iterable[str], seconds: float) -> None:
        """Each may take `seconds`, and all together as long as one run of the program."""
        if not (self.is_able and (new := [text for text in texts if text not in self._known])):
            return
        request = "".join(f"{len(text.encode())}\n{text}" for text in new)
        whole = self._runner.run(f"*{round(1000 * seconds)}\n{request}", seconds=self._seconds)
        parts = _END.split(whole.stdout)
        for text, output, status in zip(new, parts[::2], parts[1::2], strict=False):
            self._known[text] = Run(output, status=int(status))
        self.is_able = len(parts) > 1

    def run(self, text: str, *, seconds: float) -> Run:
        return self._known.pop(text, None) or self._runner.run(text, seconds=seconds)
