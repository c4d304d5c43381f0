"""A solution is built into a program, whose runners turn an input into a run."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from gridwalk.programs.source import Source
from gridwalk.programs.verdicts import Verdict, first_difference


@dataclass(frozen=True)
class Limits:
    seconds: float
    megabytes: float
    python_seconds: float | None = None
    """The time that a problem gives CPython, if it sets one."""
    usual_seconds: float | None = None
    """What the language gets on other problems, if `seconds` is more than that."""

    @property
    def usual_python_seconds(self) -> float:
        return 3 * self.seconds + 2

    @property
    def cpython_seconds(self) -> float:
        return self.python_seconds or self.usual_python_seconds


@dataclass(frozen=True)
class Run:
    stdout: str = ""
    stderr: str = ""
    status: int = 0
    """Negative for death by a signal."""
    exceeded: Verdict | None = None
    idle: bool = False
    """It was stopped by the clock, not for its CPU time."""
    seconds: float = 0
    megabytes: float = 0
    out_of_memory: bool = False
    """The language reported that memory ran out."""
    writes: int | None = None
    """How many write calls it made, where the system counts them."""
    read_input: bool | None = None
    """Whether it read from standard input, where that can be seen."""
    written_files: tuple[str, ...] = ()

    def verdict(self, expected: str) -> Verdict:
        if self.exceeded:
            return self.exceeded
        if self.status == 0 and first_difference(expected, self.stdout) is None:
            return Verdict.AC
        if self.out_of_memory:
            return Verdict.MLE
        return Verdict.RE if self.status else Verdict.WA


class Runner(Protocol):
    """A process, a warm interpreter, or a fake in a test."""

    def run(self, text: str, *, seconds: float) -> Run: ...


@dataclass(frozen=True)
class Program:
    """A solution that is ready to run."""

    fresh: Runner
    """Starts a new process for each run, as a judge does."""
    limits: Limits
    warm: Runner | None = None
    """Quicker, and nearly always the same. What it shows is confirmed on `fresh`."""
    trace_file: Path | None = None
    """While this file exists a run can write to it, even in the sandbox."""


@dataclass(frozen=True)
class Change:
    """How a build differs from the solution as the learner wrote it."""

    text: str | None = None
    """An edited source."""
    files: tuple[str, ...] = ()
    """Paths at which the input is supplied. What is written to one may be the output."""
    recursion_limit: int | None = None
    checked: bool = False
    """With the compiler's run-time checks, more time, and no memory limit.

    Where the language has no such build, it is a CompileError.
    """
    is_instrumented: bool = False
    """`text` is the source with gridwalk's own code added, and no message about it is shown."""


class Solution(Protocol):
    @property
    def source(self) -> Source: ...

    @property
    def runs(self) -> int:
        """How many times its programs have been run."""

    @property
    def can_be_edited(self) -> bool:
        """A command of the user's runs the original, whatever text it is built from."""

    def build(self, change: Change) -> Program:
        """Raises CompileError, or UnfinishedBuildError."""

    def prepare(self, change: Change) -> None:
        """This build will probably be asked for. It may be started now, or not at all."""

    def can_supply(self, path: str) -> bool:
        """Whether a file can be put at `path` without touching the user's own folders."""

    def has_32_bit_long(self) -> bool: ...


class CompileError(Exception):
    """Carries the compiler's message."""


class UnfinishedBuildError(Exception):
    """The compiler was stopped, so nothing is known about the source."""
