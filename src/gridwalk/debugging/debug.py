"""The stages in order: find, name, shrink, confirm, locate.

Naming comes before shrinking, because a named mistake predicts which candidates will fail,
and so spares most of the runs.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from gridwalk.debugging import locate
from gridwalk.debugging.cost import measure_costs, wasted_writes
from gridwalk.debugging.diagnosis import Diagnosis
from gridwalk.debugging.naming import Namer
from gridwalk.debugging.search import find_failure
from gridwalk.debugging.shrink import Reduction
from gridwalk.debugging.subject import OutOfTimeError, Subject
from gridwalk.judging.hints import hints
from gridwalk.judging.judge import Outcome, limits_of
from gridwalk.judging.program import CompileError
from gridwalk.judging.suite import Test
from gridwalk.judging.toolchains import Options, prepare
from gridwalk.judging.verdicts import Verdict, tokens
from gridwalk.judging.workspace import workspace
from gridwalk.problem.definition import AnyProblem

# An unstable program may give the same answer a few times by luck, so a quick one is asked more.
_FEWEST_REPEATS, _MOST_REPEATS, _REPEATING_SECONDS = 2, 10, 0.5
_COSTLY = (Verdict.TLE, Verdict.MLE, Verdict.OLE)
# Most of the budget is for slow programs and machines. Shrinking a long input would take it
# all for a few more bytes, so it gets a share, plus what this many start-ups take.
_SHRINK_SHARE, _LEAST_SHRINK_SECONDS, _SHRINK_RUNS = 1 / 20, 3, 300
_LOCATING_SECONDS = 3


def debug(
    problem: AnyProblem,
    solution: Path | None,
    options: Options,
    *,
    start: Test | None = None,
    seed: int = 0,
    budget: float = 60,
    ran: Callable[[int], None] = lambda runs: None,
) -> Diagnosis:
    with workspace() as space:
        try:
            program = prepare(space, solution, limits_of(problem), options)
        except CompileError as error:
            return Diagnosis(compiler_message=str(error))
        may_fork = program.language == "Python" and options.run_with is None
        subject = Subject(program, budget, may_fork=may_fork, ran=ran)
        inquiry = _Inquiry(problem, subject, seed)
        if not inquiry.pursue(start):
            subject.stop_forking()
            inquiry = _Inquiry(problem, subject, seed)
            inquiry.pursue(start)
        inquiry.diagnosis.runs = subject.runs
        return inquiry.diagnosis


class _Inquiry:
    def __init__(self, problem: AnyProblem, subject: Subject, seed: int) -> None:
        self.diagnosis = Diagnosis()
        self._problem = problem
        self._subject = subject
        self._seed = seed
        self._namer = Namer(problem, subject, seed)

    def pursue(self, start: Test | None) -> bool:
        """False if the failure turns out to come from forking, not from the program."""
        diagnosis = self.diagnosis
        try:
            self._find(start)
            if diagnosis.failure:
                self._study(diagnosis.failure, is_users=start is not None)
        except OutOfTimeError:
            diagnosis.out_of_time = True
        except KeyboardInterrupt:
            diagnosis.interrupted = True
        if diagnosis.failure is None:
            diagnosis.notes += filter(None, [wasted_writes(self._subject)])
            return True
        self._subject.extend(_LOCATING_SECONDS)
        try:
            if not self._confirm(diagnosis.failure):
                return False
            self._explain(diagnosis.failure)
        except KeyboardInterrupt:
            diagnosis.interrupted = True
            diagnosis.failure, diagnosis.naming, diagnosis.step = diagnosis.found, None, None
            diagnosis.origin = diagnosis.parting = None
        return True

    def _find(self, start: Test | None) -> None:
        diagnosis, subject = self.diagnosis, self._subject
        if start is None:
            diagnosis.found = find_failure(self._problem, subject, self._seed, diagnosis.tried)
        elif (outcome := subject.probe(start, ordinary=True)).verdict is not Verdict.AC:
            diagnosis.found = outcome
        diagnosis.failure = diagnosis.found

    def _study(self, found: Outcome, *, is_users: bool) -> None:
        diagnosis, subject = self.diagnosis, self._subject
        share = max(_LEAST_SHRINK_SECONDS, _SHRINK_SHARE * subject.seconds_left)
        if found.verdict not in _COSTLY:
            with subject.for_at_most(subject.seconds_left / 2):
                diagnosis.naming = self._namer.name(found)
                diagnosis.named_in_full = True
            with subject.for_at_most(share + _SHRINK_RUNS * subject.quickest):
                self._shrink(found, subject.probe)
            return
        if found.verdict is not Verdict.OLE and not found.run.idle:
            diagnosis.costs = measure_costs(self._problem, subject, found.verdict)
        # A short wait tells an endless loop from a quick run, but not slow from too slow.
        gradual = found.verdict is Verdict.TLE and diagnosis.costs and diagnosis.costs.follows_size
        if gradual:  # a failing try takes the whole limit, and the suite's tests are small already
            share += subject.program.limits.seconds * (2 if is_users else -1)
        with subject.for_at_most(share):
            # Asking for a real gain keeps the input well past the limit, not on its very edge.
            least_gain = 0.2 if gradual else 0.01
            self._shrink(found, partial(subject.probe, ordinary=bool(gradual)), least_gain)

    def _shrink(
        self, found: Outcome, probe: Callable[[Test], Outcome], least_gain: float = 0
    ) -> None:
        def fails(test: Test) -> bool:
            outcome = probe(test)
            if outcome.verdict is found.verdict:
                self.diagnosis.failure = outcome
            return outcome.verdict is found.verdict

        def may_fail(case: Any, test: Test) -> bool:
            self._subject.check_time()
            return theory is None or theory.expects(case, guessing=True) != test.answer.split()

        naming = self.diagnosis.naming
        guided = naming and not naming.theory.sieve and found.verdict is Verdict.WA
        theory = naming.theory if naming and guided else None
        reduction = Reduction(
            self._problem, found.test, fails, may_fail if theory else None, least_gain
        )
        for known in sorted(self._subject.outcomes.values(), key=lambda o: len(o.test.input)):
            if known.verdict is found.verdict and reduction.attempt(known.test.input):
                break
        try:
            reduction.run(self._seed)
        except OutOfTimeError:
            self.diagnosis.out_of_time = True
            raise

    def _confirm(self, failure: Outcome) -> bool:
        """Run the final input in ordinary fresh processes."""
        diagnosis, subject, test = self.diagnosis, self._subject, failure.test
        if failure.verdict in _COSTLY:
            if test.input not in subject.ordinary:
                again = diagnosis.failure = subject.fresh(test)
                if again.verdict is not failure.verdict:
                    diagnosis.failure = diagnosis.found
            return True
        affordable = int(_REPEATING_SECONDS / (failure.run.seconds + 0.01))
        count = max(_FEWEST_REPEATS, min(_MOST_REPEATS, affordable))
        repeats = [subject.fresh(test) for _ in range(count)]
        # A run that was stopped at a limit gave no answer, so it is not a second one.
        results = {_result(each): each for each in repeats if each.verdict not in _COSTLY}
        if not results:
            diagnosis.failure, diagnosis.naming = repeats[-1], None
            return True
        if list(results) == [_result(failure)]:
            diagnosis.failure = results[_result(failure)]
            return True
        forked = test.input in subject.forked
        if forked and len(results) == 1 and _result(subject.again(test)) == _result(failure):
            return False
        diagnosis.other_answer = next(r for key, r in results.items() if key != _result(failure))
        diagnosis.naming = None
        return True

    def _explain(self, failure: Outcome) -> None:
        diagnosis, subject, problem = self.diagnosis, self._subject, self._problem
        if diagnosis.other_answer:
            return
        diagnosis.notes += hints(subject.program, failure.test, failure.run)
        if failure.verdict in _COSTLY:
            return
        if diagnosis.naming and not self._namer.still_holds(diagnosis.naming, failure):
            diagnosis.naming = None
        case = failure.test.case
        steps = list(problem.run(case))
        if diagnosis.naming and diagnosis.naming.theory.mistakes:
            diagnosis.parting = locate.parting_step(steps, diagnosis.naming.theory.steps(case))
        if failure.verdict is Verdict.WA:
            diagnosis.step = locate.printing_step(steps, failure)
            with subject.for_at_most(0 if diagnosis.interrupted else _LOCATING_SECONDS):
                if prefix := locate.first_wrong_prefix(problem, subject, case, diagnosis.step):
                    diagnosis.step, diagnosis.at_step = prefix
            if problem.origin and diagnosis.step:
                diagnosis.origin = problem.origin(case, steps[: diagnosis.step + 1])


def _result(outcome: Outcome) -> tuple[Verdict, tuple[str, ...]]:
    return outcome.verdict, tuple(tokens(outcome.run.stdout, 100_000))
