"""The stages of `debug`, in order. Each has a module of its own.

    stage                                                 needs
    examine   run the tests, and remove obstacles
    habits    remove leftover prints and stale marks
    search    try random inputs, if no test fails         new inputs
    narrow    name the mistake or the cost, and shrink    rules; new inputs
    confirm   repeat the failure in fresh processes
    explain   find the step that goes wrong               rules
    prints    start again without stray prints
    rules     find the rule that the failures share       rules; new inputs
    observe   place a crash, follow variables, sanitize   rules, for the variables

A stage is skipped if the oracle, which is the source of inputs and answers, lacks what it needs.
The stages run one after another. Builds that later ones need are only announced, with `prepare`.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event
from typing import Protocol

from gridwalk.debugging.confirm import confirm
from gridwalk.debugging.diagnosis import Diagnosis, Finding, Tried, Unfinished
from gridwalk.debugging.explain import explain
from gridwalk.debugging.filters import EXTRA_OUTPUT
from gridwalk.debugging.habits import set_habits_aside
from gridwalk.debugging.naming import STRAY_PRINTS, name_mistakes
from gridwalk.debugging.narrow import narrow
from gridwalk.debugging.observe import Observation, Observer, observe_crash
from gridwalk.debugging.partial_naming import name_one_of_several
from gridwalk.debugging.prints import filter_prints
from gridwalk.debugging.rules.stage import find_rule
from gridwalk.debugging.sanitizers import prepare_sanitizers, run_sanitizers, undefined_hints
from gridwalk.debugging.search import Search, search
from gridwalk.debugging.trials import Trials
from gridwalk.debugging.two_runs import watch_both
from gridwalk.debugging.variables import follow_variables
from gridwalk.debugging.writes import wasted_writes
from gridwalk.judging.against.oracle import ByProgram
from gridwalk.judging.examination import Examination, PatchedProgram, examine
from gridwalk.judging.hints import Hint
from gridwalk.judging.oracles import Oracle, oracle_of
from gridwalk.judging.outcomes import Outcome, run_tests, try_test
from gridwalk.judging.suite import Test
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.programs import tracing
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.options import Options
from gridwalk.programs.runner import Change, Solution
from gridwalk.programs.solution import BUILD_SECONDS, open_solution
from gridwalk.programs.verdicts import Verdict

_LEAST_OBSERVING_SECONDS = 5
# However small the budget, an ordinary compile must be able to finish.
_LEAST_BUILD_SECONDS = 10
# After Ctrl-C, quick runs may still confirm the best so far.
_GRACE_SECONDS = 1
_BRIEF_NAMING_SECONDS = 5
# A name would describe gridwalk's copy, while these make the learner's own program do otherwise.
_NEVER_WITH_A_NAME = ("shared-rows", "mixed-input")


@dataclass(frozen=True)
class Pipeline:
    oracle: Oracle
    solution: Solution
    budget: Budget
    start: Test | None = None
    """An input to begin from, in place of a search."""
    seed: int = 0
    failing: Callable[[Diagnosis], None] = lambda diagnosis: None
    """Is told the failing input as soon as that is final, before it is explained."""

    def run(self, name: str) -> Diagnosis:
        prepare_sanitizers(self.solution, Change())
        found = self._set_habits_aside(self._examine())
        version, obstacles, hints = found.latest, found.removed, found.observed
        tests_run = len(version.results.outcomes) if version else 0
        searched, finding, seen = Search(), None, Observation(self.solution.source)

        if version and version.results.verdict:
            if version.results.failure and self.oracle.rules:
                tracing.prepare(self.solution, version.change)
            prepare_sanitizers(self.solution, version.change)
            searched, finding = self._find(version)
            if finding:
                unfiltered = version
                version, finding = self._ignore_prints(version, finding)
                obstacles += () if version is unfiltered else (EXTRA_OUTPUT,)
                verdict, runs = finding.failure.verdict, self.solution.runs
                tried = Tried(self.seed, tests_run, searched.tried, self.start is not None)
                self.failing(Diagnosis(name, verdict, runs, tried, finding, obstacles=obstacles))
                finding = self._with_rule(version, finding)
                finding, seen = self._observe(version, finding)
                finding = self._named_finally(version, finding, seen, obstacles)
            else:
                passed = version.results.outcomes
                seen = run_sanitizers(self.solution, version, passed, seen, self.budget)

        hints += (finding.hints if finding else ()) + undefined_hints(seen)
        if version and not finding:
            writes = wasted_writes(version.results.outcomes, self.solution.source)
            hints += (writes,) if writes else ()
        return Diagnosis(
            name,
            finding.failure.verdict if finding else found.verdict,
            self.solution.runs,
            Tried(self.seed, tests_run, searched.tried, self.start is not None),
            finding,
            compiler_message=None if finding else found.compiler_message,
            obstacles=obstacles,
            obstructed=found.written.results.failure if found.written and not finding else None,
            hints=hints,
            unfinished=finding.unfinished if finding else _unfinished(found),
            interrupted=self.budget.stop.is_set(),
            has_rules=self.oracle.rules is not None,
            version=version if finding else None,
            observation=seen,
        )

    def _examine(self) -> Examination:
        """A verdict comes from runs like the judge's, so that the two commands cannot disagree."""
        oracle = self.oracle
        if self.start:
            return examine(self.solution, [self.start], self.budget, more_evidence=oracle.tests)
        # A failure that cannot be shrunk must be the smallest, and warm runs might miss that one.
        screened = oracle.small_tests if oracle.maker else ()
        return examine(self.solution, oracle.tests, self.budget, screened=screened)

    def _set_habits_aside(self, found: Examination) -> Examination:
        tests = [self.start] if self.start else self.oracle.tests
        aside = set_habits_aside(self.solution, found, tests, self.oracle.small_tests, self.budget)
        if aside is found or not self._breaks_known_rules(found):
            return aside
        # Its extra prints are then no leftovers, but follow from the rule that it breaks.
        habits = (
            each for each in aside.removed[len(found.removed) :] if each.id != EXTRA_OUTPUT.id
        )
        return replace(found, observed=(*found.observed, *habits))

    def _breaks_known_rules(self, found: Examination) -> bool:
        """Whether known mistakes account for all that the program prints."""
        rules, version = self.oracle.rules, found.latest
        if not (rules and version and (failure := version.results.failure)):
            return False
        trials = Trials(version.program, version.results.outcomes)
        with suppress(OutOfTimeError):
            budget = self.budget.share(_BRIEF_NAMING_SECONDS)
            named = name_mistakes(rules, trials, failure, self.seed, budget)
            return bool(named and not named.theory.output_filter)
        return False

    def _find(self, version: PatchedProgram) -> tuple[Search, Finding | None]:
        """If the warm runner has made a failure up, start again without it."""
        failure, searched = version.results.failure, Search()
        for program in (version.program, replace(version.program, warm=None)):
            trials = Trials(program, version.results.outcomes)
            if failure is None and self.oracle.maker and not self.start:
                searched = search(self.oracle.maker, trials, self.seed, self.budget)
            if (found := failure or searched.failure) is None:
                return searched, None
            if finding := self._study(trials, found):
                return searched, replace(finding, probes=tuple(trials.outcomes))
        return searched, self._unstudied(failure) if failure else None

    def _study(self, trials: Trials, found: Outcome) -> Finding | None:
        """None if the failure turns out to come from the warm runner, not from the program."""
        finding = narrow(self.oracle, trials, found, self.seed, self.budget)
        try:
            # However late it is, nothing is reported that a fresh process has not shown.
            confirmed = confirm(trials, finding.failure, found, Budget())
        except OutOfTimeError:  # Ctrl-C, in the middle of a run
            return self._unstudied(found) if trials.is_fresh(found.test) else None
        if confirmed is None:
            return None
        finding = replace(finding, failure=confirmed.failure, other_answer=confirmed.other_answer)
        if confirmed.other_answer or not self.oracle.rules:
            return replace(finding, naming=None)
        return explain(self.oracle.rules, trials, finding, self.budget)

    def _unstudied(self, failure: Outcome) -> Finding:
        return Finding(failure, unfinished=(Unfinished.NAMING,) if self.oracle.rules else ())

    def _ignore_prints(
        self, version: PatchedProgram, finding: Finding
    ) -> tuple[PatchedProgram, Finding]:
        """The failure that is left without stray prints. Otherwise, what it was given."""
        named, oracle = finding.naming, self.oracle
        if named and not (named.theory.output_filter and named.theory.mistakes):
            return version, finding
        filtered = filter_prints(oracle.small_tests, self.solution.source, version, self.budget)
        if filtered is None:
            return version, finding
        tests = [self.start] if self.start else oracle.tests
        filtered = replace(filtered, results=run_tests(filtered.program, tests, self.budget))
        left = self._find(filtered)[1] if filtered.results.verdict else None
        if left is None and not named and filtered.results.verdict is Verdict.AC:
            return version, replace(finding, hints=(*finding.hints, EXTRA_OUTPUT))
        if left and (left.naming or not named):
            with suppress(OutOfTimeError):
                program, naming = version.program, left.naming
                whole = try_test(program.fresh, left.failure.test, program.limits.seconds)
                naming = naming and replace(naming, mistakes=(*naming.mistakes, STRAY_PRINTS))
                return filtered, replace(left, naming=naming, unfiltered=whole.run.stdout)
        return version, finding

    def _named_finally(
        self,
        version: PatchedProgram,
        finding: Finding,
        seen: Observation,
        obstacles: Sequence[Hint],
    ) -> Finding:
        if any(hint.id in _NEVER_WITH_A_NAME for hint in obstacles):
            return replace(finding, naming=None, parting=None)
        is_open = not (finding.naming or seen.fixes or finding.other_answer or seen.undefined)
        if (rules := self.oracle.rules) and is_open and finding.failure.verdict is Verdict.WA:
            trials = Trials(version.program, finding.probes)
            with suppress(OutOfTimeError):
                budget = self.budget.share(_BRIEF_NAMING_SECONDS)
                partial = name_one_of_several(rules, trials, finding.failure, self.seed, budget)
                return replace(finding, partial=partial)
        return finding

    def _with_rule(self, version: PatchedProgram, finding: Finding) -> Finding:
        """No rule is to blame for stray prints, or for an answer that varies."""
        has_prints = finding.naming and finding.naming.theory.output_filter
        if has_prints or EXTRA_OUTPUT in finding.hints or finding.other_answer:
            return finding
        trials = Trials(version.program, finding.probes)
        rule = find_rule(self.oracle, trials, finding.failure, self.seed, self.budget)
        return replace(finding, rule=rule)

    def _observe(self, version: PatchedProgram, finding: Finding) -> tuple[Finding, Observation]:
        solution, budget = self.solution, self.budget.at_least(_LEAST_OBSERVING_SECONDS)
        if self.oracle.rules:
            observer = Observer(self.oracle.rules, solution)
            finding, seen = follow_variables(observer, version, finding, budget)
        elif isinstance(self.oracle, ByProgram):
            finding, seen = watch_both(self.oracle, solution, version, finding, budget)
        else:
            seen = observe_crash(solution, version, finding.failure, budget)
        if finding.failure.verdict is Verdict.WA or finding.other_answer:
            seen = run_sanitizers(solution, version, [finding.failure], seen, budget)
        return finding, seen


def _unfinished(found: Examination) -> tuple[Unfinished, ...]:
    if found.latest:
        return () if found.latest.results.verdict else (Unfinished.TESTING,)
    return () if found.verdict is Verdict.CE else (Unfinished.BUILDING,)


class RightAnswers(Protocol):
    """What the user gives in place of a problem. It runs a pipeline with an oracle of its own."""

    def debug(
        self,
        name: str,
        solution: Solution,
        budget: Budget,
        seed: int,
        failing: Callable[[Diagnosis], None],
        waiting: Callable[[], None],
    ) -> Diagnosis: ...


def debug(
    problem: AnyProblem,
    name: str,
    solution: Solution,
    budget: Budget,
    *,
    start: Test | None = None,
    seed: int = 0,
) -> Diagnosis:
    return Pipeline(oracle_of(problem), solution, budget, start, seed).run(name)


def debug_file(
    problem: AnyProblem,
    path: Path | None,
    options: Options,
    *,
    seconds: float,
    start: Test | None = None,
    seed: int = 0,
    failing: Callable[[Diagnosis], None] = lambda diagnosis: None,
    stop: Event | None = None,
    ran: Callable[[int], None] = lambda runs: None,
    waiting: Callable[[], None] = lambda: None,
    against: RightAnswers | None = None,
) -> Diagnosis:
    """Setting `stop` ends the work, and returns what is known by then."""
    budget = Budget(stop=stop or Event()).share(seconds)
    stopped_at: float | None = None

    def heed_stop() -> None:
        nonlocal stopped_at
        waiting()
        if budget.stop.is_set():
            stopped_at = stopped_at or time.monotonic()
            if time.monotonic() > stopped_at + _GRACE_SECONDS:
                raise OutOfTimeError

    build_seconds = min(BUILD_SECONDS, max(seconds, _LEAST_BUILD_SECONDS))
    with open_solution(problem, path, options, heed_stop, ran, build_seconds) as solution:
        name = str(path or options.run_with)
        if against:
            return against.debug(name, solution, budget, seed, failing, heed_stop)
        return Pipeline(oracle_of(problem), solution, budget, start, seed, failing).run(name)
