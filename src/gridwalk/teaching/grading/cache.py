"""Marks of earlier runs, filed under everything that a mark depends on."""

from __future__ import annotations

import json
import os
import re
import sys
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from gridwalk.judging.suite import suite_digest
from gridwalk.kit.cache import cache_folder, recall, remember
from gridwalk.kit.loading import registry
from gridwalk.programs.source import read_source
from gridwalk.programs.tools import locate
from gridwalk.programs.verdicts import Verdict
from gridwalk.teaching.grading.marks import Cause, Mark, Task
from gridwalk.text import Text, UserError

_TOOLS = ("gcc", "g++", "clang", "clang++", "cc", "c++", "rustc", "javac", "node", "nodejs")
_OWN_HEADER = re.compile(r'^\s*#\s*include\s*"([^"\n]+)"', re.MULTILINE)


def key(task: Task) -> str | None:
    """The same for tasks that must get the same mark. None where that cannot be told."""
    try:
        text = read_source(task.path, None).text
    except UserError:
        return None
    if any(os.path.exists(task.path.parent / name) for name in _OWN_HEADER.findall(text)):
        return None
    options = task.options
    how = (options.seconds, options.megabytes, bool(options.sandbox), _tools(options.python))
    facts = (_problem(task.problem), how, task.path.suffix, text)
    return sha256(ascii(facts).encode()).hexdigest()


def load(key: str) -> Mark | None:
    with suppress(ValueError, TypeError):
        verdict, passed, causes = json.loads(recall(_place(key)) or "")
        return Mark(Verdict(verdict), passed, tuple(Cause(id, Text(*say)) for id, *say in causes))
    return None


def store(key: str, mark: Mark) -> None:
    if mark.verdict:
        causes = [(cause.id, cause.text.en, cause.text.ko) for cause in mark.causes]
        remember(_place(key), json.dumps([mark.verdict, mark.passed, causes]))


def _place(key: str) -> Path:
    return cache_folder() / "marks" / key


@cache
def _problem(name: str) -> object:
    problem = registry.load(name)
    limits = (problem.seconds, problem.python_seconds, problem.megabytes)
    mistakes = [(each.id, each.explanation) for each in problem.mistakes]
    return version("gridwalk"), suite_digest(problem), limits, mistakes


@cache
def _tools(python: str | None) -> object:
    """A new compiler may give another verdict."""
    paths = filter(None, map(locate, [python or sys.executable, *_TOOLS]))
    return [(os.path.realpath(path), os.stat(path).st_mtime_ns) for path in paths]
