"""Builds the watched copy of a solution, and collects its traces."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from gridwalk.programs.crashes.rerun import source_of
from gridwalk.programs.languages import LANGUAGES, language_of
from gridwalk.programs.languages.shared.tracing.copies import Copy
from gridwalk.programs.languages.shared.tracing.sites import Site
from gridwalk.programs.languages.shared.tracing.wire import ASK_FOR_DETAILS, read_trace
from gridwalk.programs.runner import (
    Change,
    CompileError,
    Program,
    Run,
    Runner,
    Solution,
    UnfinishedBuildError,
)
from gridwalk.programs.scratch import TRACE_FROM_A_RUN
from gridwalk.programs.trace import Statement, Trace, UnwatchableError, Watcher
from gridwalk.text import tr

# Half of these may be spent on a copy with details.
_MOST_BUILDS = 8
# Details slow a run, and that must not cut its trace short.
_TIME_FOR_DETAILS = 8

_OTHER_LANGUAGE = tr("variables can be followed only in {names}")
_NOT_STARTED = tr("variables cannot be followed, because the copy that reports them does not start")
_OWN_COMMAND = tr("variables cannot be followed, because --run is given")
_UNREADABLE = tr(
    "variables cannot be followed, because gridwalk cannot read the syntax of this source"
)
_NOT_COMPILED = tr(
    "variables cannot be followed, because the copy that reports them does not compile"
)
_TOO_SLOW = tr(
    "variables cannot be followed, because the copy that reports them takes too long to compile"
)


def prepare(solution: Solution, change: Change) -> None:
    """Let the build that `watcher` will ask for start early."""
    if (language := language_of(solution.source)) and language.is_compiled:
        with suppress(UnwatchableError):
            solution.prepare(_watched(change, _copy(solution, change)))


def _watched(change: Change, copy: Copy) -> Change:
    return replace(change, text=copy.text(TRACE_FROM_A_RUN), is_instrumented=True)


def _copy(solution: Solution, change: Change) -> Copy:
    source = source_of(solution, change)
    if not ((language := language_of(source)) and language.can_trace):
        names = dict.fromkeys(each.name for each in LANGUAGES.values() if each.can_trace)
        raise UnwatchableError(_OTHER_LANGUAGE.format(names=", ".join(names)))
    if not solution.can_be_edited:
        raise UnwatchableError(_OWN_COMMAND)
    try:
        return language.trace(source)
    except (SyntaxError, ValueError, RecursionError) as error:
        raise UnwatchableError(_UNREADABLE) from error


def watcher(solution: Solution, change: Change) -> Watcher:
    """Raises UnwatchableError."""
    copy, program = build_copy(solution, change)
    assert program.trace_file
    return _Watcher(copy.outline, copy.sites, program.warm or program.fresh, program.trace_file)


def build_copy(solution: Solution, change: Change) -> tuple[Copy, Program]:
    """Raises UnwatchableError."""
    copy = _copy(solution, change)
    for _ in range(_MOST_BUILDS):
        try:
            program = solution.build(_watched(change, copy))
        except CompileError as error:
            if not copy.retreat(str(error)):
                break
        except UnfinishedBuildError as error:
            raise UnwatchableError(_TOO_SLOW) from error
        else:
            return copy, program
    raise UnwatchableError(_NOT_COMPILED)


@dataclass
class _Watcher:
    outline: Mapping[int, Statement]
    sites: Sequence[Site]
    runner: Runner
    path: Path
    has_started: bool = False

    def watch(self, text: str, *, seconds: float, details: bool = False) -> Trace:
        if details:
            run, data = self.run(text, seconds * _TIME_FOR_DETAILS, ASK_FOR_DETAILS)
        else:
            run, data = self.run(text, seconds)
        self.has_started = self.has_started or data not in (b"", ASK_FOR_DETAILS)
        if not self.has_started:
            raise UnwatchableError(_NOT_STARTED)
        try:
            return read_trace(run, data, self.sites if details else ())
        except ValueError:  # a program that writes outside its arrays can damage its trace
            return Trace(run, (), (), is_whole=False)

    def run(self, text: str, seconds: float, request: bytes = b"") -> tuple[Run, bytes]:
        self.path.write_bytes(request)
        try:
            return self.runner.run(text, seconds=seconds), self.path.read_bytes()
        finally:
            with suppress(OSError):
                self.path.unlink()
