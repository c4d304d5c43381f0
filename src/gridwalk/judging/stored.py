"""A folder's suite on disk: shipped beside a built-in problem, and cached for any other."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from gridwalk.judging.testcase import Test
from gridwalk.kit.cache import cache_folder, code_digest, digest, recall, remember
from gridwalk.kit.loading import registry
from gridwalk.kit.problem.definition import Folder, Planned, RuledProblem
from gridwalk.kit.prose import read_prose

SHIPPED = "suite.json"
_LONGEST_KEPT = 1500


class Entry(NamedTuple):
    name: str
    is_quick: bool
    digest: str
    """Of the input. An answer is used only for the input that it was stored with."""
    answer: str | None
    input: str | None
    """None if it is long and can be made again from its name."""


def fingerprint(folder: Path) -> str:
    """Of all in the folder that its suite is derived from. The words of text.md do not count."""
    files = {*folder.glob("*.py"), *folder.glob("[!.]*/*.py"), *folder.glob("tests/*.in")}
    files -= {folder / "solution.py", folder / "__init__.py"}
    named = sorted((path.relative_to(folder).as_posix(), path.read_bytes()) for path in files)
    examples = [each.input for each in read_prose(folder / "text.md").examples]
    lines = [(name, data.splitlines()) for name, data in named]
    return digest(repr([lines, examples]))


def dumped(folder: Path, plan: Sequence[Planned], answer: Callable[[str], str | None]) -> str:
    """One test a line, so that a change to the file can be read."""
    entries = (
        Entry(
            name,
            is_quick,
            digest(text),
            answer(text),
            None if again and len(text) > _LONGEST_KEPT else text,
        )
        for name, text, is_quick, again in plan
    )
    lines = ",\n".join(json.dumps(entry._asdict()) for entry in entries)
    return f'{{"fingerprint": "{fingerprint(folder)}", "tests": [\n{lines}\n]}}\n'


def loaded(text: str) -> list[Entry]:
    return [Entry(**entry) for entry in json.loads(text)["tests"]]


class Cache:
    """The suite and the answers of a folder that is not built in."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._place = cache_folder() / "suites" / code_digest() / fingerprint(folder.path)

    def entries(self) -> list[Entry]:
        return loaded(self.remembered("suite", self._derived))

    def remembered(self, name: str, make: Callable[[], str]) -> str:
        if (text := recall(self._place / name)) is None:
            remember(self._place / name, text := make())
        return text

    def _derived(self) -> str:
        return dumped(self._folder.path, self._folder.plan(1), lambda text: None)


class StoredTest(Test):
    """Nothing is made or simulated until the test's turn comes."""

    def __init__(self, entry: Entry, problem: RuledProblem, cache: Cache | None) -> None:
        super().__init__(entry.name, entry.input or "", problem)
        self.entry, self._folder, self._cache = entry, problem.folder, cache
        self.is_small = entry.is_quick

    @property
    def input(self) -> str:
        self._input = self._input or self._folder.remake(self.name, self._has_digest)
        return self._input

    def _has_digest(self, text: str) -> bool:
        return digest(text) == self.entry.digest

    def _find_answer(self) -> str:
        if self.entry.answer is not None and self._has_digest(self.input):
            return self.entry.answer
        find = super()._find_answer
        return self._cache.remembered(digest(self.input), find) if self._cache else find()


def stored_tests(problem: RuledProblem) -> list[StoredTest]:
    folder = problem.folder
    if registry.is_ours(problem):
        cache, entries = None, loaded((folder.path / SHIPPED).read_text(encoding="utf-8"))
    else:
        entries = (cache := Cache(folder)).entries()
    return [StoredTest(entry, problem, cache) for entry in entries]
