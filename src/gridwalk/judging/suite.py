"""The tests of a problem. They are made afresh from seeds, so nothing is stored."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from gridwalk import solving
from gridwalk.problem.definition import SIZES, AnyProblem
from gridwalk.problem.rng import Rng
from gridwalk.reading.decoding import clean
from gridwalk.reading.errors import InputError
from gridwalk.reading.reader import Reader
from gridwalk.reading.recording import RecordingReader
from gridwalk.running.verdicts import first_difference
from gridwalk.text import Text, UserError

_NO_TESTS = Text("{folder} holds no .in files", "{folder}에 .in 파일이 없습니다")
_ANSWER_SUFFIXES = (".out", ".ans")
_DISAGREES = Text(
    "{name} disagrees with gridwalk's answer, which is the one used. ",
    "{name} 파일이 gridwalk의 답과 다릅니다. 채점에는 gridwalk의 답을 씁니다. ",
)
_INVALID = Text(
    "the problem '{problem}' made an invalid input ({name}): {reason}",
    "문제 '{problem}'이(가) 잘못된 입력({name})을 만들었습니다: {reason}",
)


@dataclass(frozen=True)
class Test:
    name: str
    input: str
    problem: AnyProblem = field(repr=False)

    @cached_property
    def answer(self) -> str:
        """Found when first needed, since without a kernel the largest tests take seconds.

        Raises InputError if the input is not within the problem's limits.
        """
        return solving.answer(self.problem, self.input)

    @cached_property
    def case(self) -> Any:
        return self.problem.load(Reader([self.input.encode()]))

    def is_valid(self) -> bool:
        try:
            return self.answer is not None
        except InputError:
            return False


def make_test(problem: AnyProblem, name: str, case: object) -> Test:
    """A test from a problem's own generator, which may be a plug-in's and may be wrong."""
    test = Test(name, str(case), problem)
    try:
        _ = test.answer
    except InputError as error:
        reason = _INVALID.format(problem=problem.name, name=name, reason=error.text)
        raise UserError(reason) from error
    return test


@cache
def suite(problem: AnyProblem) -> list[Test]:
    """Smallest first."""
    large = problem.large_suite() if problem.large_suite else ()
    return small_tests(problem) + _in_order(Test(name, str(case), problem) for name, case in large)


@cache
def small_tests(problem: AnyProblem) -> list[Test]:
    cases = problem.suite() if problem.suite else _random_cases(problem)
    return _in_order(make_test(problem, name, case) for name, case in cases)


def _in_order(tests: Iterable[Test]) -> list[Test]:
    return sorted(tests, key=lambda test: len(test.input))


def _random_cases(problem: AnyProblem) -> Iterator[tuple[str, object]]:
    sizes = [*range(1, 31), *range(40, 180, 20), 1000, SIZES["max"], SIZES["max"]]
    for index, size in enumerate(sizes, 1):
        yield f"random-{index}", problem.generate(Rng(f"suite {index}"), size)


def tidy_test(
    problem: AnyProblem, name: str, chunks: Iterable[bytes], note: Callable[[Text], None]
) -> Test:
    """A user's input, held to the limits and put in the exact format, which programs rely on."""
    reader = RecordingReader(chunks, within_limits=True, note=note)
    try:
        problem.load(reader)
    except InputError as error:
        raise UserError(Text(f"{name}: ") + error.text) from error
    return Test(name, reader.text, problem)


def own_tests(problem: AnyProblem, folder: Path, note: Callable[[Text], None]) -> list[Test]:
    paths = sorted(path for path in folder.iterdir() if path.suffix.lower() == ".in")
    if not paths:
        raise UserError(_NO_TESTS.format(folder=folder))
    tests = [tidy_test(problem, path.name, [path.read_bytes()], note) for path in paths]
    for path, test in zip(paths, tests, strict=True):
        for given in filter(Path.is_file, map(path.with_suffix, _ANSWER_SUFFIXES)):
            theirs = b"".join(clean([given.read_bytes()])).decode()
            if difference := first_difference(test.answer, theirs):
                note(_DISAGREES.format(name=given.name) + difference.text)
    return tests
