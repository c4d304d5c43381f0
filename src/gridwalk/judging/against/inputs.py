"""New inputs of an unknown problem, each with what the right program prints for it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import log2
from typing import Any, NoReturn

from gridwalk.judging.against.generator import Generator
from gridwalk.judging.against.learning import learn_shape, with_uses
from gridwalk.judging.against.right import RightProgram
from gridwalk.judging.testcase import Test
from gridwalk.kit.formats.format import Case
from gridwalk.kit.inferring.drawing import draw
from gridwalk.kit.inferring.ranges import Reach
from gridwalk.kit.inferring.shape import Input, Shape
from gridwalk.kit.inferring.shrinking import ShapePasses
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.kit.problem.shrinking import Shrinker
from gridwalk.kit.reading.errors import END, InputError
from gridwalk.kit.rules.rng import Rng
from gridwalk.programs.budget import Budget
from gridwalk.programs.runner import Run
from gridwalk.programs.verdicts import Verdict
from gridwalk.text import UserError, tr

# The share of a search that has gone by when each reach begins.
_STARTS = {Reach.SAMPLES: 0, Reach.LARGER: 0.08, Reach.LONGER: 0.35, Reach.LOOSER: 0.68}
_LEAST_GROWTH, _START_UP_SECONDS = 0.3, 0.01
_TRIES, _DOUBLINGS = 5, 10
_GENERATED_SAMPLES, _LARGEST_SEED = 20, 10**6

_NO_RULES = tr("this needs the rules of a problem, and --against has only a right program")
_AN_INPUT = tr("an input like the samples")


@dataclass(frozen=True, eq=False, kw_only=True)
class UnknownProblem(AnyProblem):
    """Its limits are not known, so they are generous."""

    name: str = ""
    seconds: float = 2
    megabytes: int = 512

    def with_rules(self) -> NoReturn:
        raise UserError(_NO_RULES)


UNKNOWN = UnknownProblem()


class ComparedTest(Test):
    """It is valid if the right program has an answer to it."""

    def __init__(self, name: str, input: str, maker: Inputs) -> None:
        super().__init__(name, input, UNKNOWN)
        self._maker = maker

    def _find_answer(self) -> str:
        if (answer := self._maker.right.answer(self.input)) is None:
            raise _refusal()
        return answer

    def _load(self) -> Input | None:
        return self._maker.shape.read(self.input) if self._maker.shape else None

    def as_compared(self, run: Run) -> Run:
        """A difference counts against nobody if the input then turns out to be suspect.

        That takes another run to see, so it is asked only where the programs differ.
        """
        if run.verdict(self.answer) is Verdict.AC:
            return run
        if (run.exceeded and self._is_far) or self._maker.right.leaves_some_unread(self.input):
            self._maker.excused.add(self.input)
            return replace(run, stdout=self.answer, status=0, exceeded=None)
        return run

    @property
    def _is_far(self) -> bool:
        """Far past the samples, a method that suits the problem's limits may take for ever."""
        shape, cases = self._maker.shape, self.case.cases if self.case else ()
        return shape is not None and any((shape.reach_of(c) or 0) > Reach.LARGER for c in cases)


class Inputs:
    """The InputMaker of an unknown problem. It draws from a learnt shape, or asks a generator."""

    def __init__(
        self, right: RightProgram, samples: Sequence[str], generator: Generator | None
    ) -> None:
        self.right, self.samples, self.generator = right, samples, generator
        self.shape: Shape | None = None
        self.made: dict[str, Test] = {}
        """Those that the right program answers, in order."""
        self.searched: set[str] = set()
        """Those that the pipeline's own search has taken."""
        self.refused: set[str] = set()
        self.excused: set[str] = set()
        self._parents: dict[str, Case] = {}
        self._knows_uses = False

    def learn(self, budget: Budget, *more: str) -> None:
        """From the samples and `more`, and from the shortest of a generator's inputs."""
        generated = sorted(self.made, key=len)[:_GENERATED_SAMPLES] if self.generator else []
        self.shape = learn_shape([*self.samples, *generated, *more], self.right, budget)

    def next_test(self, rng: Rng, progress: float, budget: Budget) -> Test | None:
        """One that assumes more as `progress` goes from 0 to 1. None if this try gave none."""
        text = self._next_input(rng, progress, budget)
        if text is None or text in self.samples or text in self.made:
            return None
        test = self.test(f"random-{len(self.made) + 1}", text)
        if not test.is_valid():
            self.refused.add(text)
            return None
        self.made[text] = test
        # An input with a new answer did something new, so it is worth changing further.
        if test.answer not in self._parents and not self.generator and test.case:
            self._parents[test.answer] = test.case.cases[0]
        return test

    @property
    def answer_seconds(self) -> float:
        return _START_UP_SECONDS + self.right.usual_seconds

    @property
    def passes(self) -> Sequence[Callable[[Shrinker[Any]], None]]:
        """With no shape nothing is proposed, since nothing could tell a legal input."""
        return ShapePasses(self.shape).all() if self.shape else [lambda shrinker: None]

    def generate(self, rng: Rng, size: int) -> object:
        return self.random_test("random", rng, size).input

    def random_test(self, name: str, rng: Rng, size: int) -> Test:
        progress = min(1, log2(max(1, size)) / _DOUBLINGS)
        tests = (self.next_test(rng, progress, Budget()) for _ in range(_TRIES))
        test = next(filter(None, tests), self.test(name, self.samples[0]))
        self.searched.add(test.input)
        return test

    def parse(self, text: str) -> tuple[Input, str]:
        if not (self.shape and (found := self.shape.read(text))):
            raise _refusal()
        return found, str(found)

    def test(self, name: str, text: str) -> Test:
        return ComparedTest(name, text, self)

    def _next_input(self, rng: Rng, progress: float, budget: Budget) -> str | None:
        if self.generator:
            return self.generator.input(rng.integer(1, _LARGEST_SEED))
        if self.shape is None:
            return None
        reach = max(each for each, start in _STARTS.items() if start <= progress)
        if reach > Reach.SAMPLES and not self._knows_uses:
            varied = [self.shape.layout.framed([str(case)]) for case in self._parents.values()]
            self.shape = with_uses(self.shape, self.right, varied[::-1], budget)
            self._knows_uses = True
        start, stop = [*_STARTS.values(), 1][reach : reach + 2]
        growth = _LEAST_GROWTH + (1 - _LEAST_GROWTH) * (progress - start) / (stop - start)
        made = draw(self.shape, rng, reach, growth, list(self._parents.values()))
        return str(made) if made else None


def _refusal() -> InputError:
    return InputError(1, 1, END, _AN_INPUT)
