"""What the suite fails to reach: events, limits, mistakes and answers."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence

from gridwalk.judging.suite import Test, small_tests, suite
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.problem.mistake import EndlessError, Mistake, UndecidedError, UndefinedError
from gridwalk.kit.problem.mistaken import is_caught, mistaken
from gridwalk.kit.problem.rules import printed_lines
from gridwalk.kit.reading.field import Field
from gridwalk.kit.reading.reader import Reader
from gridwalk.teaching.checking.faults import Fault
from gridwalk.text import Text

_LOPSIDED_SHARE = 0.5
# A bound this large only stands in for one that another number sets.
_NO_REAL_BOUND = 10**18

_ADD_A_TEST = Text(
    "Add such an input as tests/NAME.in, or steer `generate` toward it.",
    "그런 입력을 tests/NAME.in으로 추가하거나, `generate`가 그런 입력을 만들게 하세요.",
)
_ADD_TO_SUITE = Text(
    "Have `generate` make such an input, or give one with `suite=`.",
    "`generate`가 그런 입력을 만들게 하거나, `suite=`에 그런 입력을 넣으세요.",
)
_UNREACHED_EVENT = Text(
    "No test has the event `{name}`.", "`{name}` 이벤트가 일어나는 테스트가 없습니다."
)
_UNREACHED_LIMIT = Text(
    "No test has {name} at its limit, {end}.", "{name} = {end}인 테스트가 없습니다."
)
_UNCAUGHT = Text("No small test catches `{id}`.", "`{id}` 실수를 잡아내는 작은 테스트가 없습니다.")
_OR_REMOVE = Text(
    " If it can make no difference, remove it.", " 답이 달라질 수 없는 실수라면 지우세요."
)
_RAISES = Text("Mend it, since it raises {error}", "예외가 발생하니 고치세요. {error}")
_LOPSIDED = Text(
    "{count} of the {total} tests have the same answer, {answer}.",
    "테스트 {total}개 중 {count}개의 답이 같습니다: {answer}.",
)
_VARY = Text(
    "Write or steer `generate`, so that other answers are common.",
    "다른 답이 자주 나오도록 `generate`를 작성하거나 고치세요.",
)


def suite_faults(problem: RuledProblem) -> Iterator[Fault]:
    yield from unreached_limits(problem)
    yield from uncaught_mistakes(problem)
    yield from lopsided_answers(problem)


def unreached_events(declared: Iterable[str], reached: set[str]) -> Iterator[Fault]:
    for name in declared:
        if name not in reached:
            yield Fault("unreached-event", _UNREACHED_EVENT.format(name=name), _ADD_A_TEST)


def unreached_limits(problem: RuledProblem) -> Iterator[Fault]:
    ends: dict[tuple[Field, int], bool] = {}
    for test in suite(problem):
        problem.load(_LimitReader(test, ends))
    for (field, end), is_reached in ends.items():
        if not is_reached:
            what = _UNREACHED_LIMIT.format(name=field.name, end=f"{end:,}")
            yield Fault("unreached-limit", what, _how_to_add(problem))


def uncaught_mistakes(problem: RuledProblem) -> Iterator[Fault]:
    tests = small_tests(problem)
    for mistake in problem.mistakes:
        if not (mistake.is_generic or any(is_caught(mistake, t.case, t.answer) for t in tests)):
            what = _UNCAUGHT.format(id=mistake.id)
            remedy = _crash(mistake, tests) or _how_to_add(problem) + _OR_REMOVE
            yield Fault("uncaught-mistake", what, remedy)


def _crash(mistake: type[Mistake], tests: Sequence[Test]) -> Text | None:
    """A mistake that raises predicts nothing, which would hide a typo in it."""
    for test in tests:
        try:
            with mistaken([mistake], test.case, {}, guessing=False) as rules:
                deque(printed_lines(rules), maxlen=0)
        except (UndefinedError, UndecidedError, EndlessError) as stop:
            if error := stop.__cause__:
                return _RAISES.format(error=f"{type(error).__name__}: {error}")
    return None


def lopsided_answers(problem: RuledProblem) -> Iterator[Fault]:
    tests = suite(problem)
    ((answer, count),) = Counter(test.answer for test in tests).most_common(1)
    if count > _LOPSIDED_SHARE * len(tests):
        shown = repr(" ".join(answer.split())[:40])
        what = _LOPSIDED.format(count=count, total=len(tests), answer=shown)
        yield Fault("lopsided-answers", what, _VARY)


def _how_to_add(problem: RuledProblem) -> Text:
    return _ADD_A_TEST if problem.folder else _ADD_TO_SUITE


class _LimitReader(Reader):
    """Notes which ends of each field's range it meets, wherever another number puts them."""

    def __init__(self, test: Test, ends: dict[tuple[Field, int], bool]) -> None:
        super().__init__([test.input.encode()], within_limits=True)
        self._ends = ends

    def integer(
        self,
        field: Field,
        *,
        low: int | None = None,
        high: int | None = None,
        why: Text | None = None,
    ) -> int:
        value = super().integer(field, low=low, high=high, why=why)
        for end, nearer in ((field.low, low), (field.high, high)):
            if abs(end) < _NO_REAL_BOUND and field.low < field.high:
                self._ends[field, end] = self._ends.get((field, end)) or value in (end, nearer)
        return value

    def grid(
        self,
        height: int,
        width: int,
        field: Field,
        exception: Callable[[int, int], Field | None] | None = None,
    ) -> Sequence[int]:
        return super().grid(height, width, field, exception or (lambda row, column: None))
