"""Put a suspected habit to the test, by running a copy in which only that is corrected."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from gridwalk.judging.hints import Hint
from gridwalk.judging.outcomes import Outcome, try_test
from gridwalk.judging.suite import Test
from gridwalk.judging.versions import PatchedProgram
from gridwalk.programs.budget import Budget
from gridwalk.programs.crashes.rerun import source_of
from gridwalk.programs.languages import language_of
from gridwalk.programs.languages.shared.habits import Habit, Proof, Site
from gridwalk.programs.languages.shared.splices import Splice, spliced
from gridwalk.programs.runner import Change, CompileError, Program, Solution
from gridwalk.programs.verdicts import COSTLY, Verdict, tokens
from gridwalk.text import join, tr

_MOST_SITES, _MOST_WORDED = 8, 3
_PROBES, _LONGEST_PROBE = 16, 2000
_LEAST_WAIT, _WAIT_FACTOR = 1, 3
# A program that is only a little too slow can pass a second time by chance.
_SHARE_OF_THE_LIMIT = 1 / 4
_REPEATS = 2
# A program with a second bug is right now and then by luck, which a true correction can undo.
_FEWEST_FIXED, _FIXED_FOR_EACH_BROKEN = 2, 5

_MORE = tr(" There is more of this on line {lines}.")


@dataclass(frozen=True)
class Corrected:
    """A habit that a rerun has borne out."""

    hint: Hint
    version: PatchedProgram
    """The corrected copy. Its results are still those of the copy that it was made from."""
    witness: Test
    """An input on which the correction made the difference."""


def hint_of(habit: Habit, sites: Sequence[Site]) -> Hint:
    words = join(" ", [site.words for site in sites[:_MOST_WORDED]])
    if rest := sorted({site.line for site in sites[_MOST_WORDED:]}):
        words += _MORE.format(lines=", ".join(map(str, rest)))
    return Hint(habit.id, words, tuple(site.line for site in sites), habit.is_exact)


def spread(tests: Iterable[Test], count: int = _PROBES) -> list[Test]:
    """Short tests of all sizes, since the very shortest show little."""
    short = list(
        {t.input: t for t in tests if t.is_small and len(t.input) <= _LONGEST_PROBE}.values()
    )
    return short if len(short) <= count else [short[i * len(short) // count] for i in range(count)]


def without_extensions(
    solution: Solution, message: str
) -> tuple[Hint, Change, Program | None] | None:
    """What another compiler would have accepted. With the copy, if that alone makes it compile."""
    language = language_of(solution.source)
    if not (habit := language and language.refused_habit(solution.source, message)):
        return None
    splices = (splice for site in habit.sites for splice in site.correction)
    hint, change = hint_of(habit, habit.sites), Change(text=spliced(solution.source.text, splices))
    try:
        return hint, change, solution.build(change)
    except CompileError:
        return hint, change, None


@dataclass(frozen=True)
class Experiment:
    """Corrected copies of a failing version, run beside it. Its methods raise OutOfTimeError."""

    solution: Solution
    version: PatchedProgram
    failure: Outcome
    tests: Sequence[Test]
    budget: Budget
    _copies: dict[str, PatchedProgram] = field(default_factory=dict)
    _originals: dict[str, Outcome] = field(default_factory=dict)

    def correct(self, habit: Habit) -> Corrected | None:
        sites = sorted(habit.sites, key=lambda site: site.line)[:_MOST_SITES]
        if not (sites and self.solution.can_be_edited):
            return None
        try:
            copy = self._copy(_corrections(sites))
            find = self._changed if habit.proof is Proof.CHANGES else self._improved
            if not ((witness := find(copy)) and self._is_steady(copy, witness)):
                return None
            if not (needed := self._needed(sites, copy, witness)):
                return None
            return Corrected(hint_of(habit, needed), self._copy(_corrections(needed)), witness.test)
        except CompileError:
            return None

    def _changed(self, copy: PatchedProgram) -> Outcome | None:
        for test in self._probes():
            after = self._run(copy, test)
            before = self._before(test)
            is_fair = not after.run.exceeded and (before is self.failure or not before.run.exceeded)
            if is_fair and _result(after) != _result(before):
                return after
        return None

    def _improved(self, copy: PatchedProgram) -> Outcome | None:
        fixed, broken, left = [], 0, 0
        for test in self._probes():
            before, after = self._before(test), self._run(copy, test)
            if before.failed and not after.failed:
                fixed += [after] if before is self.failure or not before.run.exceeded else []
            broken += after.failed and not before.failed
            left += after.failed
            if broken * _FIXED_FOR_EACH_BROKEN > _PROBES:
                return None
        is_enough = len(fixed) >= max(_FEWEST_FIXED, _FIXED_FOR_EACH_BROKEN * broken)
        return fixed[0] if fixed and (is_enough or not left) else None

    def _is_steady(self, copy: PatchedProgram, witness: Outcome) -> bool:
        """Whether fresh runs differ too, and not because the program's results are random."""
        test, result = witness.test, _result(witness)
        return all(
            _result(self._run(copy, test, is_fresh=True)) == result
            and _result(self._run(self.version, test, is_fresh=True)) != result
            for _ in range(_REPEATS)
        )

    def _needed(self, sites: Sequence[Site], whole: PatchedProgram, witness: Outcome) -> list[Site]:
        """Those whose correction makes a difference, and not for the worse."""
        if len(sites) == 1 and not sites[0].contrast:
            return list(sites)
        others = (test for test in self._probes() if test is not witness.test)
        best = [witness, *(self._run(whole, test) for test in others)]
        best = [each for each in best if not each.run.exceeded]

        def is_needed(site: Site) -> bool:
            rest = (each for each in sites if each is not site)
            copy = self._copy([*_corrections(rest), *site.contrast])
            pairs = ((each, self._run(copy, each.test)) for each in best)
            return any(_result(a) != _result(b) and b.failed for a, b in pairs)

        return list(filter(is_needed, sites))

    def _probes(self) -> list[Test]:
        others = [] if self.failure.verdict in COSTLY else spread(self.tests)
        return [self.failure.test, *(t for t in others if t.input != self.failure.test.input)]

    def _before(self, test: Test) -> Outcome:
        if test is self.failure.test:
            return self.failure
        if test.input not in self._originals:
            self._originals[test.input] = self._run(self.version, test)
        return self._originals[test.input]

    def _copy(self, splices: Iterable[Splice]) -> PatchedProgram:
        change = self.version.change
        text = spliced(source_of(self.solution, change).text, splices)
        if text not in self._copies:
            self.budget.check()
            self._copies[text] = self.version.rebuilt(self.solution, replace(change, text=text))
        return self._copies[text]

    def _run(self, version: PatchedProgram, test: Test, *, is_fresh: bool = False) -> Outcome:
        self.budget.check()
        program = version.program
        seconds = min(program.limits.seconds, _LEAST_WAIT + _WAIT_FACTOR * self.failure.run.seconds)
        if self.failure.verdict is Verdict.TLE:
            seconds = _SHARE_OF_THE_LIMIT * program.limits.seconds
        return try_test(program.fresh if is_fresh else program.warm or program.fresh, test, seconds)


def _corrections(sites: Iterable[Site]) -> list[Splice]:
    return [splice for site in sites for splice in site.correction]


def _result(outcome: Outcome) -> tuple[Verdict, list[str], str]:
    """Of an error, only the kind counts: its lines and addresses differ from copy to copy."""
    run = outcome.run
    kind = run.stderr.strip().rpartition("\n")[2].partition(":")[0] if run.status else ""
    return outcome.verdict, tokens(run.stdout), kind if kind.isidentifier() else ""
