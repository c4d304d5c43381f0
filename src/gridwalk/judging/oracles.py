"""Where inputs and right answers come from: a problem's rules, or a folder of test pairs.

A right program is a third source, in `against/`.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Protocol

from gridwalk.judging.stored import StoredTest, fingerprint, stored_tests
from gridwalk.judging.testcase import GeneratedTest, GivenTest, Test
from gridwalk.kit.cache import digest
from gridwalk.kit.problem.definition import AnyProblem, RuledProblem
from gridwalk.kit.problem.pairs import ANSWER_SUFFIXES, Pairs, load_pairs
from gridwalk.kit.problem.shrinking import Shrinker
from gridwalk.kit.reading.decoding import decode, tidy
from gridwalk.kit.reading.errors import InputError
from gridwalk.kit.reading.hangul_twins import as_meant
from gridwalk.kit.reading.recording import RecordingReader
from gridwalk.kit.rules.rng import Rng
from gridwalk.programs.verdicts import first_difference
from gridwalk.text import Text, UserError, tr

Note = Callable[[Text], None]

_DISAGREES = tr("{name} disagrees with gridwalk's answer, which is the one used. ")


class InputMaker(Protocol):
    """What searching and shrinking need: new inputs, each with its right answer."""

    @property
    def passes(self) -> Sequence[Callable[[Shrinker[Any]], None]]:
        """Ways to make a case smaller. Without any, its text is shrunk."""

    @property
    def answer_seconds(self) -> float:
        """What an answer takes if it needs a run of its own, and otherwise 0."""

    def generate(self, rng: Rng, size: int) -> object:
        """A random valid case. `str(case)` is its input."""

    def random_test(self, name: str, rng: Rng, size: int) -> Test: ...

    def parse(self, text: str) -> tuple[Any, str]:
        """The case, and its input in the exact format. Raises InputError."""

    def test(self, name: str, text: str) -> Test:
        """It need not be valid."""


class Oracle(ABC):
    """A source of tests. `debug` skips the stages that need what this one lacks."""

    maker: InputMaker | None = None
    """None if only its own tests have answers."""
    rules: RuledProblem | None = None
    """None if the steps of the true run are not known."""

    @cached_property
    def tests(self) -> Sequence[Test]:
        """The small tests first, and the shortest of those first."""
        return self._tests()

    @property
    def small_tests(self) -> list[Test]:
        return [test for test in self.tests if test.is_small]

    def digest(self) -> str:
        """It changes whenever a test or an answer does."""
        return digest(repr([(digest(test.input), digest(test.answer)) for test in self.tests]))

    @abstractmethod
    def _tests(self) -> Sequence[Test]: ...

    @abstractmethod
    def read_input(self, name: str, chunks: Iterable[bytes], note: Note) -> Test:
        """A user's input as a test. Raises a UserError if it can have no answer."""

    @abstractmethod
    def read_files(self, folder: Path, inputs: Sequence[Path], note: Note) -> list[Test]:
        """A user's folder of tests, whose .in files are `inputs`."""


@cache
def oracle_of(problem: AnyProblem) -> Oracle:
    return _Given(problem) if isinstance(problem, Pairs) else _ByRules(problem.with_rules())


class _Given(Oracle):
    def __init__(self, problem: Pairs) -> None:
        self._problem = problem

    def _tests(self) -> Sequence[Test]:
        return [GivenTest(pair, self._problem) for pair in self._problem.pairs]

    def read_input(self, name: str, chunks: Iterable[bytes], note: Note) -> Test:
        return GivenTest(
            self._problem.find(tidy(as_meant(decode(b"".join(chunks))))), self._problem
        )

    def read_files(self, folder: Path, inputs: Sequence[Path], note: Note) -> list[Test]:
        return list(_Given(load_pairs(folder)).tests)


class _ByRules(Oracle):
    def __init__(self, problem: RuledProblem) -> None:
        self._problem = self.rules = problem
        self.maker = RuleInputs(problem)

    def _tests(self) -> Sequence[Test]:
        return stored_tests(self._problem)

    def digest(self) -> str:
        """No stored test is made for it."""
        stored = [test.entry.digest for test in self.tests if isinstance(test, StoredTest)]
        return digest(repr([fingerprint(self._problem.folder.path), stored]))

    def read_input(self, name: str, chunks: Iterable[bytes], note: Note) -> Test:
        reader = RecordingReader(chunks, within_limits=True, note=note)
        try:
            self._problem.load(reader)
        except InputError as error:
            raise UserError(Text(f"{name}: ") + error.text) from error
        return Test(name, reader.text, self._problem)

    def read_files(self, folder: Path, inputs: Sequence[Path], note: Note) -> list[Test]:
        tests = [self.read_input(path.name, [path.read_bytes()], note) for path in inputs]
        for path, test in zip(inputs, tests, strict=True):
            for given in filter(Path.is_file, map(path.with_suffix, ANSWER_SUFFIXES)):
                if difference := first_difference(test.answer, tidy(decode(given.read_bytes()))):
                    note(_DISAGREES.format(name=given.name) + difference.text)
        return tests


@dataclass(frozen=True)
class RuleInputs:
    """The InputMaker of a problem with a format and rules."""

    problem: RuledProblem
    answer_seconds = 0

    @property
    def passes(self) -> Sequence[Callable[[Shrinker[Any]], None]]:
        return self.problem.passes

    def generate(self, rng: Rng, size: int) -> object:
        return self.problem.generate(rng, size)

    def random_test(self, name: str, rng: Rng, size: int) -> Test:
        return GeneratedTest(self.problem, name, self.generate(rng, size))

    def parse(self, text: str) -> tuple[Any, str]:
        reader = RecordingReader([text.encode()], within_limits=True)
        return self.problem.load(reader), reader.text

    def test(self, name: str, text: str) -> Test:
        return Test(name, text, self.problem)
