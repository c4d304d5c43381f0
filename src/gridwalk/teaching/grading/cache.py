"""Marks of earlier runs, filed under everything that a mark depends on."""

from __future__ import annotations

import json
from functools import cache
from hashlib import sha256
from pathlib import Path

from gridwalk.judging.suite import suite_digest
from gridwalk.kit.cache import cache_folder, code_digest, recall, remember
from gridwalk.kit.loading import registry
from gridwalk.programs.solution import toolchain
from gridwalk.programs.verdicts import Verdict
from gridwalk.teaching.grading.marks import Cause, Mark, Task
from gridwalk.text import Text


def key(task: Task) -> str:
    """The same for tasks that must get the same mark. Raises UserError if a compiler is missing."""
    project, options = task.project, task.options
    how = (options.seconds, options.megabytes, bool(options.sandbox), toolchain(project, options))
    # The names matter only where one file can speak of another.
    files = [
        (path.as_posix() if len(project.files) > 1 else path.suffix, content)
        for path, content in project.files
    ]
    main = [path for path, _ in project.files].index(project.main)
    facts = (code_digest(), _problem(task.problem), how, main, files)
    return sha256(ascii(facts).encode()).hexdigest()


def load(key: str) -> Mark | None:
    if (stored := recall(_place(key))) is None:
        return None
    verdict, passed, said, obstacles, passed_without = json.loads(stored)
    causes = tuple(Cause(id, Text(en, ko)) for id, en, ko in said)
    return Mark(Verdict(verdict), passed, causes, tuple(obstacles), passed_without, is_lasting=True)


def store(key: str, mark: Mark) -> None:
    if mark.is_lasting:
        said = [(cause.id, cause.text.en, cause.text.ko) for cause in mark.causes]
        stored = [mark.verdict, mark.passed, said, mark.obstacles, mark.passed_without]
        remember(_place(key), json.dumps(stored))


def _place(key: str) -> Path:
    return cache_folder() / "marks" / key


@cache
def _problem(name: str) -> object:
    problem = registry.load(name)
    limits = (problem.seconds, problem.python_seconds, problem.megabytes)
    return suite_digest(problem), limits, [(each.id, each.explanation) for each in problem.mistakes]
