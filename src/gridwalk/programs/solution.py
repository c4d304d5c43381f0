"""A learner's file, or a command of theirs, as something to build and run."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.programs.commands import custom_command
from gridwalk.programs.languages import LANGUAGES, native, python
from gridwalk.programs.languages.build import Build
from gridwalk.programs.options import Options
from gridwalk.programs.runner import (
    Change,
    CompileError,
    Limits,
    Program,
    Run,
    Runner,
    UnfinishedBuildError,
)
from gridwalk.programs.source import Source, read_source
from gridwalk.programs.verdicts import Verdict
from gridwalk.programs.workspace import Launch, Workspace, workspace
from gridwalk.text import Text, UserError

BUILD_SECONDS = 60
_CHECKED_SLOWDOWN = 10
_MOST_JVM_FAILURES = 2

_UNKNOWN = Text(
    "cannot tell the language of {path}; use one of {suffixes}, or --run 'COMMAND'",
    "{path}의 언어를 알 수 없습니다. {suffixes} 중 하나를 쓰거나 --run 'COMMAND'를 쓰세요",
)
_OUT_OF_MEMORY = re.compile(
    r"^[\w.]*MemoryError\b|std::bad_alloc|java\.lang\.OutOfMemoryError|heap out of memory"
    r"|Array buffer allocation failed|^memory allocation of \d+ bytes failed"
    r"|Cannot allocate memory|fatal error: (runtime: )?out of memory|^Fatal .*out of memory",
    re.MULTILINE,
)
# Judges run programs in the root folder, so these all name standard input there.
_STDIN = "dev/stdin"
_ABSOLUTE_STDIN = re.compile(rf"""(?<=["'`])/(?={_STDIN}["'`])""")
_RELATIVE_STDIN = re.compile(rf"""["'`]((?:\.\.?/)*{_STDIN})["'`]""")
# These can read standard input and leave no trace on the descriptor that we gave.
_UNSEEN_READ = re.compile(r"dev/(stdin|fd)|proc/self|\b(mmap|pread|[fl]?seekg?|rewind)\b")


@contextmanager
def open_solution(
    problem: AnyProblem,
    path: Path | None,
    options: Options,
    waiting: Callable[[], None] = lambda: None,
    ran: Callable[[int], None] = lambda runs: None,
    build_seconds: float = BUILD_SECONDS,
) -> Iterator[SolutionFile]:
    """The solution, in a scratch folder that lasts as long as the block."""
    limits = Limits(problem.seconds, problem.megabytes, problem.python_seconds)
    with workspace(waiting, options.sandbox) as space:
        yield SolutionFile(space, path, limits, options, build_seconds=build_seconds, ran=ran)


class SolutionFile:
    """`ran` is told the count of runs after each one."""

    def __init__(
        self,
        space: Workspace,
        path: Path | None,
        limits: Limits,
        options: Options,
        *,
        build_seconds: float = BUILD_SECONDS,
        ran: Callable[[int], None] = lambda runs: None,
    ) -> None:
        self._language = LANGUAGES.get(path.suffix.lower()) if path else None
        name = self._language.name if self._language else None
        self.source = read_source(path, name) if path else Source()
        self.runs = 0
        if self._language is None and options.run_with is None:
            raise UserError(_UNKNOWN.format(path=path, suffixes=" ".join(LANGUAGES)))
        allowed = self._language.allowance(limits, options) if self._language else limits
        self._limits = Limits(
            options.seconds or allowed.seconds, options.megabytes or allowed.megabytes
        )
        self._space, self._path, self._options = space, path, options
        self._build_seconds, self._ran = build_seconds, ran

    def build(self, change: Change) -> Program:
        text = self.source.text if change.text is None else change.text
        if os.name == "nt":  # which has no /dev, so the input is supplied as a file
            text = _ABSOLUTE_STDIN.sub("", text)
        source, path = replace(self.source, text=text), self._path or Path()
        limits = self._checked_limits() if change.checked else self._limits
        build = Build(
            self._space,
            path,
            source,
            limits,
            self._options,
            self._build_seconds,
            checked=change.checked,
        )
        if self._options.run_with is not None:
            launch = Launch(custom_command(self._options.run_with, self._path))
        else:
            assert self._language
            launch = self._language.build(build)
        stdin_files = filter(self.can_supply, _RELATIVE_STDIN.findall(text))
        files = [*change.files, *build.beside_the_copy(change.files), *stdin_files]
        launch = replace(launch, files=files)
        if change.recursion_limit:
            variables = python.with_recursion_limit(build, change.recursion_limit)
            launch = replace(launch, environment=variables)
        fresh = _Process(self, build, replace(launch, warm_imports=None))
        if self._space.sandbox:  # runs that share a process would share their sandbox too
            return Program(fresh, limits)
        if launch.warm_jvm:
            return Program(fresh, limits, _WarmJvm(fresh, launch.warm_jvm))
        warm = None if launch.warm_imports is None else _Process(self, build, launch)
        return Program(fresh, limits, warm)

    def can_supply(self, path: str) -> bool:
        return self._space.can_hold_a_file(path)

    def has_32_bit_long(self) -> bool:
        return self._options.run_with is None and native.has_32_bit_long(self.source.language)

    def launch(self, launch: Launch, text: str, limits: Limits) -> Run:
        self._ran(self.runs)  # before the run, so that a slow one is not taken for the build
        run = self._space.run(launch, text, limits)
        self.runs += 1
        return run

    def _checked_limits(self) -> Limits:
        if self._options.run_with is not None or not (self._language and self._language.has_checks):
            raise CompileError("this program has no checked build")
        return Limits(_CHECKED_SLOWDOWN * self._limits.seconds, math.inf)


@dataclass(frozen=True)
class _Process:
    solution: SolutionFile
    build: Build
    launch: Launch

    def run(self, text: str, *, seconds: float) -> Run:
        run = self.solution.launch(self.launch, text, replace(self.build.limits, seconds=seconds))
        return replace(
            run,
            stderr=self.build.as_the_learners(run.stderr),
            out_of_memory=bool(_OUT_OF_MEMORY.search(run.stderr) or self._cannot_load(run)),
            read_input=run.read_input if run.read_input or self._reads_visibly else None,
        )

    @cached_property
    def _reads_visibly(self) -> bool:
        source = self.build.source
        return source.language is not None and not _UNSEEN_READ.search(source.text)

    def _cannot_load(self, run: Run) -> bool:
        """Whether its global arrays are larger than the machine's memory."""
        if run.status >= 0:
            return False
        import psutil

        return native.static_bytes(self.build.binary) > psutil.virtual_memory().total


class _WarmJvm:
    """Falls back to a fresh process for whatever a shared JVM may have got wrong."""

    def __init__(self, fresh: _Process, command: Callable[[], Sequence[str]]) -> None:
        self._fresh, self._command = fresh, command
        self._warm: Runner | None = None
        self._failures = 0

    def run(self, text: str, *, seconds: float) -> Run:
        if self._failures < _MOST_JVM_FAILURES:
            try:
                run = self._prepared().run(text, seconds=seconds)
            except (OSError, CompileError, UnfinishedBuildError):
                self._failures += 1
            else:
                # The memory may have been taken by earlier runs.
                if not (run.out_of_memory or run.exceeded is Verdict.MLE):
                    return run
        return self._fresh.run(text, seconds=seconds)

    def _prepared(self) -> Runner:
        if self._warm is None:
            launch = replace(self._fresh.launch, command=self._command(), is_warm_jvm=True)
            self._warm = replace(self._fresh, launch=launch)
        return self._warm
