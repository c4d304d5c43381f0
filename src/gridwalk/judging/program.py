from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from gridwalk.judging.processes.base import Launcher
from gridwalk.judging.verdicts import Verdict, first_difference
from gridwalk.judging.workspace import Limits, Run, Workspace

_OUT_OF_MEMORY = re.compile(
    r"^[\w.]*MemoryError\b|std::bad_alloc|java\.lang\.OutOfMemoryError|heap out of memory"
    r"|Array buffer allocation failed|^memory allocation of \d+ bytes failed"
    r"|Cannot allocate memory|fatal error: (runtime: )?out of memory|^Fatal .*out of memory",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Program:
    """A solution that is ready to run."""

    space: Workspace
    command: Sequence[str]
    limits: Limits
    language: str | None = None
    source: str = ""
    suffix: str = ""
    renamed: Mapping[str, str] = field(default_factory=dict)
    """Our copy's names, and what the learner calls the file."""
    cannot_load: bool = False
    """Its global arrays are larger than the machine's memory."""

    def run(
        self,
        text: str,
        *,
        seconds: float | None = None,
        files: Mapping[str, str] | None = None,
        launcher: Launcher | None = None,
    ) -> Run:
        limits = replace(self.limits, seconds=min(seconds or float("inf"), self.limits.seconds))
        run = self.space.run(self.command, text, limits, files=files, launcher=launcher)
        return replace(run, stderr=rename(run.stderr, self.renamed))

    def verdict(self, run: Run, expected: str) -> Verdict:
        if run.exceeded:
            return run.exceeded
        if run.status == 0 and first_difference(expected, run.stdout) is None:
            return Verdict.AC
        if _OUT_OF_MEMORY.search(run.stderr) or (self.cannot_load and run.status):
            return Verdict.MLE
        return Verdict.RE if run.status else Verdict.WA


class CompileError(Exception):
    """Carries the compiler's message."""


def rename(message: str, names: Mapping[str, str]) -> str:
    if not names:
        return message
    return re.sub("|".join(map(re.escape, names)), lambda match: names[match[0]], message)


def names_for(copy: Path, original: Path) -> dict[str, str]:
    return {str(copy): original.name, copy.name: original.name}
