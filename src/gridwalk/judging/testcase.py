"""One test: an input, its right answer, and how a run is held against it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar

from gridwalk.kit import solving
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.kit.problem.pairs import Pair
from gridwalk.kit.reading.decoding import plain
from gridwalk.kit.reading.errors import InputError
from gridwalk.kit.reading.hangul_twins import hangul_twin
from gridwalk.kit.reading.reader import Reader
from gridwalk.programs.runner import Run
from gridwalk.text import UserError, tr

T = TypeVar("T")

_INVALID = tr("the problem '{problem}' made an invalid input ({name}): {reason}")


class Test:
    """An input, and its answer, which is found when first needed."""

    is_small = True
    """Whether its answer is quick to find."""

    def __init__(self, name: str, input: str, problem: AnyProblem) -> None:
        self.name, self.problem, self._input = name, problem, input

    def __repr__(self) -> str:
        return f"Test({self.name!r})"

    @property
    def input(self) -> str:
        return self._input

    @cached_property
    def answer(self) -> str:
        """Raises InputError if the input is not within the problem's limits."""
        return self._find_answer()

    def _find_answer(self) -> str:
        return solving.answer(self.problem.with_rules(), self.input)

    @cached_property
    def case(self) -> Any:
        return self._load()

    def _load(self) -> Any:
        return self.problem.with_rules().load(Reader([self.input.encode()]))

    def as_compared(self, run: Run) -> Run:
        """The run, with its output spelt as the answer is wherever the two mean the same."""
        return run

    def is_valid(self) -> bool:
        try:
            return self.answer is not None
        except InputError:
            return False


class GeneratedTest(Test):
    """From a problem's own generator, which may be a plug-in's and may be wrong.

    It is checked when it is first used, since most of those that `debug` draws never are.
    """

    def __init__(self, problem: AnyProblem, name: str, case: object) -> None:
        super().__init__(name, str(case), problem)

    def _find_answer(self) -> str:
        return self._checked(super()._find_answer)

    def _load(self) -> Any:
        return self._checked(super()._load)

    def _checked(self, read: Callable[[], T]) -> T:
        try:
            return read()
        except InputError as error:
            reason = _INVALID.format(problem=self.problem.name, name=self.name, reason=error.text)
            raise UserError(reason) from error


def make_test(problem: AnyProblem, name: str, case: object) -> Test:
    """A generated test that is checked at once."""
    test = GeneratedTest(problem, name, case)
    _ = test.answer
    return test


class GivenTest(Test):
    """From a pair of files, which may be in another encoding than the program's source."""

    def __init__(self, pair: Pair, problem: AnyProblem) -> None:
        super().__init__(pair.name, pair.input, problem)
        self._pair = pair

    def _find_answer(self) -> str:
        return self._pair.answer

    def as_compared(self, run: Run) -> Run:
        """Some characters have the same bytes in CP949 as others in UTF-8. Either is right."""
        if run.stdout.isascii():
            return run
        output = plain(run.stdout) if self._pair.has_odd_spaces else run.stdout
        wanted, printed = set(self.answer), set(output)
        spelling = {}
        for char in wanted ^ printed:
            if char in printed and (twin := hangul_twin(char)) and twin in wanted:
                spelling[ord(char)] = twin
            elif char in wanted and (twin := hangul_twin(char)) and twin not in wanted:
                spelling[ord(twin)] = char
        return replace(run, stdout=output.translate(spelling))
