"""The program under study: every run is counted, remembered and held to the time budget."""

from __future__ import annotations

import math
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from gridwalk.judging.judge import Outcome
from gridwalk.judging.processes.base import Launcher
from gridwalk.judging.program import Program
from gridwalk.judging.suite import Test

# Modules that a forked run may share: they hold no state, or renew it on fork.
_SHAREABLE = {
    *("array", "bisect", "collections", "copy", "dataclasses", "decimal", "enum", "fractions"),
    *("functools", "heapq", "itertools", "math", "operator", "random", "re", "string"),
    *("threading", "typing"),
}


class OutOfTimeError(Exception):
    pass


class Subject:
    def __init__(
        self, program: Program, budget: float, *, may_fork: bool, ran: Callable[[int], None]
    ) -> None:
        self.program = program
        self.runs = 0
        self.outcomes: dict[str, Outcome] = {}
        self.quickest = math.inf
        """The least wall time that a run has taken."""
        self.ordinary: set[str] = set()
        """The inputs whose remembered outcome came from a run just like the judge's."""
        self.forked: set[str] = set()
        """The inputs whose remembered outcome came from a forked interpreter."""
        self._deadline = time.monotonic() + budget
        self._ran = ran
        self._slowest = 0.0
        self._warm = self._start_warm() if may_fork else None

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    def extend(self, seconds: float) -> None:
        """Leave at least this long, even if the budget is spent."""
        self._deadline = max(self._deadline, time.monotonic() + seconds)

    def check_time(self) -> None:
        if self.seconds_left <= 0:
            raise OutOfTimeError

    @contextmanager
    def for_at_most(self, seconds: float) -> Iterator[None]:
        """Give a stage a share of the budget, and move on when that is spent."""
        deadline = self._deadline
        self._deadline = min(deadline, time.monotonic() + seconds)
        try:
            with suppress(OutOfTimeError):
                yield
        finally:
            self._deadline = deadline

    def fresh(self, test: Test, seconds: float | None = None) -> Outcome:
        """An ordinary run, exactly as the judge would make it."""
        return self._run(test, seconds, None)

    def again(self, test: Test) -> Outcome:
        """A quick run that does not trust memory."""
        # A probe that runs far longer than any before it is not worth waiting for.
        seconds = 0.25 + 3 * self._slowest
        if self._warm:
            with suppress(ChildProcessError, BrokenPipeError):
                return self._run(test, seconds, self._warm)
            self._warm = None
        return self._run(test, seconds, None)

    def probe(self, test: Test, *, ordinary: bool = False) -> Outcome:
        if test.input not in (self.ordinary if ordinary else self.outcomes):
            self.check_time()
            self.outcomes[test.input] = self.fresh(test) if ordinary else self.again(test)
            if ordinary:
                self.ordinary.add(test.input)
                self.forked.discard(test.input)
            elif self._warm:
                self.forked.add(test.input)
        return self.outcomes[test.input]

    def stop_forking(self) -> None:
        self._warm = None
        while self.forked:
            del self.outcomes[self.forked.pop()]

    def _run(self, test: Test, seconds: float | None, launcher: Launcher | None) -> Outcome:
        began = time.monotonic()
        run = self.program.run(test.input, seconds=seconds, launcher=launcher)
        self.quickest = min(self.quickest, time.monotonic() - began)
        self.runs += 1
        self._ran(self.runs)
        if not run.exceeded:
            self._slowest = max(self._slowest, run.seconds)
        return Outcome(test, run, self.program.verdict(run, test.answer))

    def _start_warm(self) -> Launcher | None:
        lines = re.findall(r"^(?:from (\w+) import|import ([\w, ]+))", self.program.source, re.M)
        imported = set(re.findall(r"\w+", " ".join(map(" ".join, lines))))
        return self.program.space.warm(self.program.command, sorted(imported & _SHAREABLE))
