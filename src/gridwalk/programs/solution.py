"""A learner's file, or a command of theirs, as something to build and run."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from pathlib import Path, PurePosixPath

from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.programs import machine
from gridwalk.programs.commands import custom_command, identity
from gridwalk.programs.control import check_machine
from gridwalk.programs.languages import LANGUAGES
from gridwalk.programs.languages.shared.build import Build
from gridwalk.programs.languages.shared.files import way_between
from gridwalk.programs.languages.shared.language import Language
from gridwalk.programs.launch import Launch
from gridwalk.programs.options import Options
from gridwalk.programs.process_runners import ProcessRunner, WarmJvmRunner
from gridwalk.programs.projects import Project, project_at
from gridwalk.programs.runner import (
    Change,
    CompileError,
    Limits,
    Program,
    Run,
    Runner,
)
from gridwalk.programs.source import SLASH_COMMENT, Source, decoded
from gridwalk.programs.verdicts import Verdict
from gridwalk.programs.workspace import Workspace, workspace
from gridwalk.text import Text, UserError, tr

BUILD_SECONDS = 60
_CHECKED_SLOWDOWN = 10

_UNKNOWN = tr("cannot tell the language of {path}; use one of {suffixes}, or --run 'COMMAND'")
_NO_MODULE = tr(
    "it needs the module '{name}', which is not installed here and is not among its files"
)
_READS_PROC = re.compile(r"/proc\b|\bpsutil\b|\bProcessHandle\b")
# Judges run programs in the root folder, so these all name standard input there.
_STDIN = "dev/stdin"
_ABSOLUTE_STDIN = re.compile(rf"""(?<=["'`])/(?={_STDIN}["'`])""")
_RELATIVE_STDIN = re.compile(rf"""["'`]((?:\.\.?/)*{_STDIN})["'`]""")


@contextmanager
def open_solution(
    problem: AnyProblem,
    path: Path | Project | None,
    options: Options,
    waiting: Callable[[], None] = lambda: None,
    ran: Callable[[int], None] = lambda runs: None,
    build_seconds: float = BUILD_SECONDS,
) -> Iterator[SolutionFile]:
    """The solution, in a scratch folder that lasts as long as the block."""
    limits = Limits(problem.seconds, problem.megabytes, problem.python_seconds)
    with workspace(waiting, options.sandbox) as space:
        yield SolutionFile(space, path, limits, options, build_seconds=build_seconds, ran=ran)


def toolchain(project: Project, options: Options) -> str:
    """An identity of the compiler or interpreter that would run it. Raises UserError."""
    if options.run_with is not None:
        return identity(options.run_with)
    if (language := LANGUAGES.get(project.main.suffix.lower())) is None:
        raise _unknown(project.main)
    return _toolchain(language, options)


@cache
def _toolchain(language: Language, options: Options) -> str:
    return language.toolchain(options)


def _unknown(path: object) -> UserError:
    return UserError(_UNKNOWN.format(path=path, suffixes=" ".join(LANGUAGES)))


def _portable(text: str) -> str:
    """Windows has no /dev, so there the input is supplied as a file."""
    return _ABSOLUTE_STDIN.sub("", text) if os.name == "nt" else text


class SolutionFile:
    """`ran` is told the count of runs after each one."""

    def __init__(
        self,
        space: Workspace,
        path: Path | Project | None,
        limits: Limits,
        options: Options,
        *,
        build_seconds: float = BUILD_SECONDS,
        ran: Callable[[int], None] = lambda runs: None,
    ) -> None:
        project = project_at(path) if isinstance(path, Path) else path and path.rooted()
        self._main = project.main if project else PurePosixPath()
        self._language = language = LANGUAGES.get(self._main.suffix.lower())
        if language is None and options.run_with is None:
            raise _unknown(path.main if isinstance(path, Project) else path)
        self._helpers = {file: decoded(data) for file, data in project.files} if project else {}
        self.source = Source(
            self._main.name,
            self._helpers.pop(self._main, ""),
            language.name if language else None,
            language.comment if language else SLASH_COMMENT,
        )
        self.runs, self.can_be_edited = 0, options.run_with is None
        allowed = language.allowance(limits, options) if language else limits
        self._limits = Limits(
            options.seconds or allowed.seconds,
            options.megabytes or allowed.megabytes,
            usual_seconds=None if options.seconds else allowed.usual_seconds,
        )
        self._space, self._path, self._options = space, path, options
        self._build_seconds, self._ran = build_seconds, ran
        self._machine_works = options.run_with is not None  # there is no control for a command
        self._builds: dict[Change, Callable[[], Program]] = {}
        self._learned: dict[str, str] = {}

    def build(self, change: Change) -> Program:
        """A change is built once, however often it is asked for."""
        if change.is_instrumented:  # these share the background's warm compiler
            self.prepare(change)
        try:
            program = self._builds[change]() if change in self._builds else self._build(change)
        except CompileError:
            if not change.checked:  # a machine that works may still lack the checks
                self._check_machine()
            raise
        self._builds[change] = lambda: program
        return program

    def prepare(self, change: Change) -> None:
        is_compiled = self._language and self._language.is_compiled and self.can_be_edited
        # The sandbox lets one job at a time touch the scratch folder.
        if is_compiled and change not in self._builds and not self._space.sandbox:
            self._builds[change] = self._space.background.start(partial(self._build, change))

    def _build(self, change: Change) -> Program:
        is_edited = change.text is not None and self.can_be_edited
        limits = self._checked_limits() if change.checked else self._limits
        build = Build(
            self._space,
            self._main,
            replace(
                self.source, text=_portable(str(change.text) if is_edited else self.source.text)
            ),
            {path: _portable(text) for path, text in self._helpers.items()},
            limits,
            self._options,
            self._build_seconds,
            change.checked,
            change.recursion_limit,
            self._learned,
            change.is_instrumented,
        )
        launch = self._launch_of(build)
        text = "\n".join(build.texts.values())
        stdin_files = filter(self.can_supply, _RELATIVE_STDIN.findall(text))
        files = [*change.files, *build.beside_the_copy(change.files), *stdin_files]
        launch = replace(launch, files=files, needs_own_proc=bool(_READS_PROC.search(text)))
        fresh = ProcessRunner(self._execute, build, replace(launch, fork_server=None))
        warm: Runner | None = None
        if not self._space.sandbox:  # runs that share a process would share their sandbox too
            if launch.warm_jvm:
                warm = WarmJvmRunner(fresh, launch.warm_jvm)
            elif launch.fork_server is not None or launch.command == [str(build.binary)]:
                warm = ProcessRunner(self._execute, build, replace(launch, is_quick=True))
        return Program(fresh, limits, warm, self._space.scratch.trace_file)

    def can_supply(self, path: str) -> bool:
        return self._space.scratch.can_hold_a_file(path)

    def has_32_bit_long(self) -> bool:
        language = self._language if self._options.run_with is None else None
        return language is not None and language.has_32_bit_long()

    def doubt(self, run: Run) -> Text | None:
        """Why this failed run may be the machine's fault, and not the program's."""
        if self._language and run.status and not run.exceeded:
            helpers = [PurePosixPath(way_between(self._main, path)) for path in self._helpers]
            if name := self._language.missing_module(run.stderr, helpers):
                return _NO_MODULE.format(name=name)
        return machine.doubt(run, self._limits.seconds)

    def _execute(self, launch: Launch, text: str, limits: Limits) -> Run:
        self._ran(self.runs)  # before the run, so that a slow one is not taken for the build
        run = self._space.run(launch, text, limits)
        self.runs += 1
        if not (run.status or run.exceeded):
            self._machine_works = True
        elif run.exceeded is not Verdict.TLE:
            self._check_machine()
        return run

    def _launch_of(self, build: Build) -> Launch:
        if (line := self._options.run_with) is not None:
            # The sandbox shows a command only the files that it names.
            if isinstance(self._path, Project) or (self._helpers and self._space.sandbox):
                command = custom_command(line, build.folder / build.copy(self._main.name))
            else:
                command = custom_command(line, self._path)
            return Launch(command, self._language.variables(build) if self._language else {})
        assert self._language
        launch = self._language.build(build)
        return replace(
            launch, environment={**launch.environment, **self._language.variables(build)}
        )

    def _check_machine(self) -> None:
        if self._language and not self._machine_works:
            check_machine(
                self._language, self._space, self._limits, self._options, self._build_seconds
            )
            self._machine_works = True

    def _checked_limits(self) -> Limits:
        if self._options.run_with is not None or not (self._language and self._language.has_checks):
            raise CompileError("this program has no checked build")
        return Limits(_CHECKED_SLOWDOWN * self._limits.seconds, math.inf)
