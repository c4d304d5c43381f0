"""The tests of a problem."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

from gridwalk.judging.stored import SHIPPED, Cache, Entry, fingerprint, loaded
from gridwalk.kit import solving
from gridwalk.kit.cache import digest
from gridwalk.kit.loading import registry
from gridwalk.kit.problem.definition import SIZES, AnyProblem, Folder
from gridwalk.kit.problem.pairs import ANSWER_SUFFIXES, Pair, Pairs, UnknownInputError, load_pairs
from gridwalk.kit.problem.rng import Rng
from gridwalk.kit.reading.decoding import clean
from gridwalk.kit.reading.errors import InputError
from gridwalk.kit.reading.reader import Reader
from gridwalk.kit.reading.recording import RecordingReader
from gridwalk.programs.verdicts import first_difference
from gridwalk.text import Text, UserError

T = TypeVar("T")

_NO_TESTS = Text("{folder} holds no .in files", "{folder}에 .in 파일이 없습니다")
_DISAGREES = Text(
    "{name} disagrees with gridwalk's answer, which is the one used. ",
    "{name} 파일이 gridwalk의 답과 다릅니다. 채점에는 gridwalk의 답을 씁니다. ",
)
_INVALID = Text(
    "the problem '{problem}' made an invalid input ({name}): {reason}",
    "'{problem}' 문제가 잘못된 입력({name})을 만들었습니다: {reason}",
)


class Test:
    """An input, and its answer, which is found when first needed."""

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
        if isinstance(self.problem, Pairs):
            return self.problem.find(self.input).answer
        return solving.answer(self.problem, self.input)

    @cached_property
    def case(self) -> Any:
        return self._load()

    def _load(self) -> Any:
        return self.problem.load(Reader([self.input.encode()]))

    def is_valid(self) -> bool:
        try:
            return self.answer is not None
        except (InputError, UnknownInputError):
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


class _StoredTest(Test):
    """Nothing is made or simulated until the test's turn comes."""

    def __init__(
        self, entry: Entry, problem: AnyProblem, folder: Folder, cache: Cache | None
    ) -> None:
        super().__init__(entry.name, entry.input or "", problem)
        self.entry, self._folder, self._cache = entry, folder, cache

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


class _GivenTest(Test):
    def __init__(self, pair: Pair, problem: Pairs) -> None:
        super().__init__(pair.name, pair.input, problem)
        self._pair = pair

    def _find_answer(self) -> str:
        return self._pair.answer


@cache
def suite(problem: AnyProblem) -> Sequence[Test]:
    """The quick tests first, and the smallest of those first."""
    if isinstance(problem, Pairs):
        return [_GivenTest(pair, problem) for pair in problem.pairs]
    folder = problem.folder
    if folder is None or folder.rules is not problem.rules or problem.suite:
        cases = problem.suite() if problem.suite else _random_cases(problem)
        return _in_order(make_test(problem, name, case) for name, case in cases)
    if registry.is_ours(problem):
        cache, entries = None, loaded((folder.path / SHIPPED).read_text(encoding="utf-8"))
    else:
        entries = (cache := Cache(folder)).entries()
    return [_StoredTest(entry, problem, folder, cache) for entry in entries]


def suite_digest(problem: AnyProblem) -> str:
    """It changes whenever a test or an answer does. No stored test is made for it."""
    tests = suite(problem)
    if problem.folder and (stored := [t.entry for t in tests if isinstance(t, _StoredTest)]):
        return digest(repr([fingerprint(problem.folder.path), [each.digest for each in stored]]))
    return digest(repr([(digest(test.input), digest(test.answer)) for test in tests]))


def small_tests(problem: AnyProblem) -> list[Test]:
    """Those that are quick to simulate."""
    return [t for t in suite(problem) if not isinstance(t, _StoredTest) or t.entry.is_quick]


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
    if isinstance(problem, Pairs):
        return _GivenTest(problem.find(b"".join(clean(chunks)).decode()), problem)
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
    if isinstance(problem, Pairs):  # which cannot supply the answers
        return list(suite(load_pairs(folder)))
    tests = [tidy_test(problem, path.name, [path.read_bytes()], note) for path in paths]
    for path, test in zip(paths, tests, strict=True):
        for given in filter(Path.is_file, map(path.with_suffix, ANSWER_SUFFIXES)):
            theirs = b"".join(clean([given.read_bytes()])).decode()
            if difference := first_difference(test.answer, theirs):
                note(_DISAGREES.format(name=given.name) + difference.text)
    return tests
