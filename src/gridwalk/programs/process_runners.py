"""The runners of a real build."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from gridwalk.programs.binaries import cannot_be_loaded
from gridwalk.programs.languages.shared.build import Build
from gridwalk.programs.launch import Launch
from gridwalk.programs.runner import CompileError, Limits, Run, Runner, UnfinishedBuildError
from gridwalk.programs.verdicts import Verdict

_MOST_JVM_FAILURES = 2
_OUT_OF_MEMORY = re.compile(
    r"^[\w.]*MemoryError\b|std::bad_alloc|java\.lang\.OutOfMemoryError|heap out of memory"
    r"|Array buffer allocation failed|^memory allocation of \d+ bytes failed"
    r"|Cannot allocate memory|fatal error: (runtime: )?out of memory|^Fatal .*out of memory",
    re.MULTILINE,
)
# These can read standard input and leave no trace on the descriptor that we gave.
_UNSEEN_READ = re.compile(r"dev/(stdin|fd)|proc/self|\b(mmap|pread|[fl]?seekg?|rewind)\b")


@dataclass(frozen=True)
class ProcessRunner:
    execute: Callable[[Launch, str, Limits], Run]
    build: Build
    launch: Launch

    def run(self, text: str, *, seconds: float) -> Run:
        run = self.execute(self.launch, text, replace(self.build.limits, seconds=seconds))
        return replace(
            run,
            stderr=self.build.as_the_learners(run.stderr),
            out_of_memory=bool(_OUT_OF_MEMORY.search(run.stderr))
            or (run.status < 0 and cannot_be_loaded(self.build.binary)),
            read_input=run.read_input if run.read_input or self._reads_visibly else None,
        )

    @cached_property
    def _reads_visibly(self) -> bool:
        is_unseen = any(map(_UNSEEN_READ.search, self.build.texts.values()))
        return self.build.source.language is not None and not is_unseen


class WarmJvmRunner:
    """Falls back to a fresh process for whatever a shared JVM may have got wrong."""

    def __init__(self, fresh: ProcessRunner, command: Callable[[], Sequence[str]]) -> None:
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
