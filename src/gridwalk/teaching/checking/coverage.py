"""What the suite fails to reach: events, limits, mistakes and answers."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence

from gridwalk.judging.suite import Test, small_tests, suite
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.rules.mistake import EndlessError, Mistake, UndecidedError, UndefinedError
from gridwalk.kit.rules.mistaken import is_caught, mistaken
from gridwalk.kit.rules.simulation import printed_lines
from gridwalk.teaching.checking.faults import ADD_A_TEST, Fault
from gridwalk.teaching.checking.limits import unreached_limits
from gridwalk.text import Text

_LOPSIDED_SHARE = 0.5

_UNREACHED_EVENT = Text(
    "No test has the event `{name}`.", "`{name}` 이벤트가 일어나는 테스트가 없습니다."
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
            yield Fault("unreached-event", _UNREACHED_EVENT.format(name=name), ADD_A_TEST)


def uncaught_mistakes(problem: RuledProblem) -> Iterator[Fault]:
    tests = small_tests(problem)
    for mistake in problem.mistakes:
        if not (mistake.is_generic or any(is_caught(mistake, t.case, t.answer) for t in tests)):
            what = _UNCAUGHT.format(id=mistake.id)
            remedy = _crash(mistake, tests) or ADD_A_TEST + _OR_REMOVE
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
