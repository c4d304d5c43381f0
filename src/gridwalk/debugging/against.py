"""`debug` for a problem that gridwalk does not know, given a right program and a few samples.

There is no suite, so a search for a difference comes first and chooses the tests. The pipeline then
runs on those as it does on any.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from gridwalk.debugging.diagnosis import Diagnosis, Tried, Unfinished
from gridwalk.debugging.difference import Difference, Origin
from gridwalk.debugging.pipeline import Pipeline
from gridwalk.debugging.trials import Trials
from gridwalk.judging.against.generator import Generator
from gridwalk.judging.against.inputs import UNKNOWN, Inputs
from gridwalk.judging.against.oracle import ByProgram
from gridwalk.judging.against.right import RightProgram
from gridwalk.judging.against.samples import Sample, checked
from gridwalk.judging.habits import spread
from gridwalk.judging.oracles import Note
from gridwalk.judging.suite import Test
from gridwalk.kit.inferring.describing import beyond_the_samples, describe
from gridwalk.kit.inferring.shrinking import assuming_least
from gridwalk.kit.rules.rng import Rng
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Change, CompileError, Solution, UnfinishedBuildError
from gridwalk.programs.sandbox import open_sandbox
from gridwalk.programs.solution import open_solution
from gridwalk.programs.verdicts import Verdict
from gridwalk.programs.workspace import workspace
from gridwalk.text import UserError, printable, tr

TRIES = 400
_SEARCH_SHARE, _LEARNING_SHARE = 1 / 2, 1 / 4
# Habits are confirmed on several inputs, and a generator's next few may fail and be shorter.
_FEWEST_TESTS, _MORE_GENERATED = 12, 30
_EARLY, _HURRYING = 0.15, 2 / 3

_NO_SHAPE = tr(
    "the programs agree on the samples, but no shape could be learnt from them, so no other input "
    "was tried. Give more samples, or a generator of your own with --gen COMMAND"
)
_ALL_REFUSED = tr(
    "the right program, {right}, fails on every input from the generator. On the shortest: {what}"
)
_UNCONFINED = tr("the right program runs with your own rights, and not in a sandbox: {reason}")
_NO_ANSWER = tr("What it printed is no answer.")


@dataclass(frozen=True)
class Against:
    """What the user gives in place of a problem."""

    right: Path
    options: Options
    """How to run the right program."""
    samples: Sequence[Sample]
    generator: str | None = None
    start: Sample | None = None
    """An input to begin from, in place of a search."""

    def debug(
        self,
        name: str,
        solution: Solution,
        budget: Budget,
        seed: int,
        failing: Callable[[Diagnosis], None],
        waiting: Callable[[], None],
    ) -> Diagnosis:
        """Raises UserError for a fault of the right program, a sample or the generator."""
        with suppress(OutOfTimeError), ExitStack() as stack:
            opened = stack.enter_context(open_solution(UNKNOWN, self.right, self.options, waiting))
            generator = None
            if self.generator is not None:
                generator = Generator(self.generator, stack.enter_context(workspace(waiting)))
            right = RightProgram(printable(str(self.right)), opened)
            samples = checked([*self.samples, *filter(None, [self.start])], right)
            inputs = Inputs(right, [sample.text for sample in samples], generator)
            given = [inputs.test(*sample) for sample in samples]
            start = given[-1] if self.start else None
            search = _Search(inputs, solution, Rng(f"against {seed}"), budget)
            oracle = search.oracle(given, is_wanted=not start)

            def differing(so_far: Diagnosis) -> None:
                difference = self._difference(inputs, given, set(), so_far)
                failing(replace(so_far, difference=difference))

            found = Pipeline(oracle, solution, budget, start, seed, differing).run(name)
            if found.verdict is Verdict.AC and not start:
                found = search.unless_idle(found)
            # After an obstacle, the search above was of another program than the one reported on.
            tried = set() if found.obstacles else search.compared
            tried |= {test.input for test in oracle.tests[: found.tried.tests]} | inputs.searched
            return replace(found, difference=self._difference(inputs, given, tried, found))
        stopped = (Unfinished.TESTING,)  # by Ctrl-C, in a run of the right program
        return Diagnosis(
            name, None, solution.runs, Tried(seed), unfinished=stopped, interrupted=True
        )

    def _difference(
        self, inputs: Inputs, given: Sequence[Test], tried: set[str], found: Diagnosis
    ) -> Difference:
        shape, failure = inputs.shape, found.failure
        difference = Difference(
            str(self.right),
            made=len(tried.difference(inputs.samples, inputs.excused)),
            discarded=len(inputs.refused | inputs.excused),
            has_generator=inputs.generator is not None,
            shape=list(describe(shape)) if shape and not inputs.generator else (),
        )
        if failure is None:
            return difference
        text, names = failure.test.input, {test.input: test.name for test in given}
        if text in names:
            return replace(difference, origin=Origin.SAMPLE, failed_sample=names[text])
        probes = found.finding.probes if found.finding else ()
        failed = (names.get(each.test.input) for each in probes if each.failed)
        difference = replace(difference, failed_sample=next(filter(None, failed), None))
        if inputs.generator and text in inputs.made:
            return replace(difference, origin=Origin.GENERATOR)
        beyond = beyond_the_samples(shape, made) if shape and (made := shape.read(text)) else ()
        return replace(difference, origin=Origin.SHAPE, beyond=beyond)


def confined(options: Options, note: Note) -> Options:
    """How to run a right program, which is someone else's code: in the sandbox, if there is one."""
    options = replace(options, run_with=None)
    try:
        return replace(options, sandbox=open_sandbox([]))
    except UserError as error:
        note(_UNCONFINED.format(reason=error.text))
        return options


class _Search:
    def __init__(self, inputs: Inputs, solution: Solution, rng: Rng, budget: Budget) -> None:
        self._inputs, self._solution, self._rng, self._budget = inputs, solution, rng, budget
        self.compared: set[str] = set()
        """The new inputs on which both programs were run."""

    def oracle(self, samples: Sequence[Test], *, is_wanted: bool) -> ByProgram:
        """Its tests are the samples, an input on which the programs differ, and some others."""
        inputs, failing, has_passed = self._inputs, [], False
        with suppress(OutOfTimeError, CompileError, UnfinishedBuildError):
            if not inputs.generator:
                inputs.learn(self._budget.share(_LEARNING_SHARE * self._budget.left))
            trials = Trials(self._solution.build(Change()))
            has_passed = is_wanted and not any(self._fails(trials, test) for test in samples)
            if has_passed and (failure := next(self._failures(trials), None)):
                failing, has_passed = [failure], False  # in case time runs out on the next line
                failing = [(self._shorter if inputs.generator else self._plainer)(trials, failure)]
            for _ in range(0 if has_passed else _FEWEST_TESTS - len(inputs.made)):
                self._budget.check()
                inputs.next_test(self._rng, _EARLY, self._budget)
            if inputs.generator and not has_passed:
                inputs.learn(self._budget, *(test.input for test in failing))
        others = spread((t for t in inputs.made.values() if t not in failing), _FEWEST_TESTS)
        return ByProgram(inputs, [*samples, *failing, *others], is_searched=has_passed)

    def unless_idle(self, found: Diagnosis) -> Diagnosis:
        """Agreeing on the samples alone is no result."""
        inputs = self._inputs
        if self._budget.stop.is_set() or not (inputs.made or self._budget.left):
            return replace(found, verdict=None, unfinished=(Unfinished.TESTING,))
        if inputs.made:
            return found
        if not (inputs.generator and inputs.refused):
            raise UserError(_NO_SHAPE)
        what = inputs.right.complaint(min(inputs.refused, key=len)) or _NO_ANSWER
        raise UserError(_ALL_REFUSED.format(right=inputs.right.name, what=what))

    def _fails(self, trials: Trials, test: Test) -> bool:
        """Only a fresh process decides."""
        is_suspect = trials.probe(test, self._budget).failed
        return is_suspect and trials.judge(test, self._budget).failed

    def _failures(self, trials: Trials) -> Iterator[Test]:
        """The seed alone decides the inputs, unless time runs short: then some are skipped."""
        seconds = _SEARCH_SHARE * self._budget.left
        share = self._budget.share(seconds)
        for number in range(TRIES):
            if not share.left:
                return
            progress = max(number / TRIES, 1 - share.left / (_HURRYING * seconds))
            if test := self._inputs.next_test(self._rng, progress, self._budget):
                self.compared.add(test.input)
                if self._fails(trials, test):
                    yield test

    def _plainer(self, trials: Trials, failure: Test) -> Test:
        inputs = self._inputs

        def differs(text: str) -> bool:
            test = inputs.test(failure.name, text)
            return test.is_valid() and self._fails(trials, test)

        if not (inputs.shape and failure.case):
            return failure
        return inputs.test(failure.name, str(assuming_least(inputs.shape, failure.case, differs)))

    def _shorter(self, trials: Trials, failure: Test) -> Test:
        for _ in range(_MORE_GENERATED):
            test = self._inputs.next_test(self._rng, 0, self._budget)
            if test and len(test.input) < len(failure.input):
                self.compared.add(test.input)
                failure = test if self._fails(trials, test) else failure
        return failure
