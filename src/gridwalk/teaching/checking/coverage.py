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
from gridwalk.text import Text, tr

_LOPSIDED_SHARE = 0.5

_UNREACHED_EVENT = tr("No test has the event `{name}`.")
_UNCAUGHT = tr("No small test catches `{id}`.")
_OR_REMOVE = tr(" If it can make no difference, remove it.")
_RAISES = tr("Mend it, since it raises {error}")
_LOPSIDED = tr("{count} of the {total} tests have the same answer, {answer}.")
_VARY = tr("Write or steer `generate`, so that other answers are common.")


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
