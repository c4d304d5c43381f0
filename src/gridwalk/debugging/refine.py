"""Refine what was seen of a wrong answer: seek a fix, and place a departure that was missed."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from gridwalk.debugging.following.certainty import is_borne_out
from gridwalk.debugging.following.departure import How
from gridwalk.debugging.following.matching import Match
from gridwalk.debugging.following.pointing import spectrum_of_whole_runs
from gridwalk.debugging.following.watched import Watched
from gridwalk.debugging.naming import Naming
from gridwalk.debugging.observe import Observation, Observer
from gridwalk.debugging.repair import Edit, FailingProgram, find_fixes
from gridwalk.debugging.right_runs import right_by_mistaken_rules, runs_of_fixed_copy
from gridwalk.judging.examination import Version
from gridwalk.judging.suite import small_tests
from gridwalk.programs.budget import Budget, OutOfTimeError
from gridwalk.programs.crashes.rerun import source_of
from gridwalk.programs.trace import UnwatchableError
from gridwalk.programs.verdicts import Verdict

_ENDED = (Verdict.AC, Verdict.WA)
_MOST_WRONG_RUNS = 4
_NOTHING, _ONLY_THE_END, _PLACED = range(3)


def refine(
    observer: Observer,
    version: Version,
    naming: Naming | None,
    seen: Observation,
    match: Match,
    budget: Budget,
) -> Observation:
    shown = seen.comparison.run if seen.comparison else match.runs[0]
    others = [run for run in match.runs if run is not shown]
    wrong = [shown, *(run for run in others if not run.is_right)][:_MOST_WRONG_RUNS]

    def again(right: Iterable[Watched]) -> Observation:
        return observer.compared(seen, [*wrong, *right], match.outline, budget)[0]

    with suppress(OutOfTimeError, UnwatchableError):
        if naming and seen.comparison and _precision(seen) < _PLACED:
            seen = max(seen, again(right_by_mistaken_rules(naming.theory, others)), key=_precision)
        if naming is None or len(naming.mistakes) == 1:  # one token seldom makes two mistakes
            seen = replace(seen, fixes=tuple(_fixes(observer, version, seen, match, budget)))
        if seen.fixes and (_precision(seen) < _PLACED or _is_in_doubt(seen, match)):
            text = seen.fixes[0].applied_to(source_of(observer.solution, version.change).lines)
            fixed = observer.watcher(version, text)
            same = list(runs_of_fixed_copy(fixed, [shown]))
            if _precision(seen) < _PLACED or any(_departs_too(run, seen) for run in same):
                seen = again([*same, *runs_of_fixed_copy(fixed, others)])
    return seen


def _precision(seen: Observation) -> int:
    if departure := seen.comparison and seen.comparison.departure:
        return _ONLY_THE_END if departure.how is How.RIGHT_TO_THE_END else _PLACED
    return _PLACED if seen.detour else _NOTHING


def _is_in_doubt(seen: Observation, match: Match) -> bool:
    """Whether the departure rests on few right runs, which a fixed copy has plenty of."""
    departure = seen.comparison and seen.comparison.departure
    fits = (each for each in match.fits if departure and each.reading == departure.reading)
    return any(not is_borne_out(each, match.runs) for each in fits)


def _departs_too(right: Watched, seen: Observation) -> bool:
    """If a run with the right answer does the same, that is only the program's own way."""
    assert seen.comparison
    assert seen.comparison.departure
    wrong, departure = seen.comparison.run, seen.comparison.departure
    reading = departure.reading
    if departure.how is not How.DIFFERS:
        return len(reading.clock.ticks(right)) == len(reading.clock.ticks(wrong))
    good, bad = reading.compare(right), reading.compare(wrong)
    if not bad.differs:
        return not reading.agrees_at_the_end(right)
    return good.differs and good.marks <= bad.marks


def _fixes(
    observer: Observer, version: Version, seen: Observation, match: Match, budget: Budget
) -> list[Edit]:
    runs = [run for run in match.runs if run.outcome and run.outcome.verdict in _ENDED]
    outcomes = [run.outcome for run in runs if run.outcome]
    outcomes.sort(key=lambda each: (not each.failed, len(each.test.input)))
    names = {variable.name for run in runs for variable in run.history}
    tests, suspects = small_tests(observer.problem), _suspects(seen, match, runs)
    return find_fixes(
        FailingProgram(observer.solution, version, outcomes, tests, suspects, names, budget)
    )


def _suspects(seen: Observation, match: Match, runs: Sequence[Watched]) -> list[int]:
    """Lines under suspicion come first, and then all others that could be at fault."""
    spectrum = spectrum_of_whole_runs(runs)
    # A line of a table that spans several is never seen to run.
    others = sorted(
        range(1, len(seen.source.lines) + 1),
        key=lambda line: (
            -spectrum.suspicion(max((at for at in match.outline if at <= line), default=0))
        ),
    )
    # An edit cannot change a run that never reaches its line.
    guarded = {line for line, statement in match.outline.items() if statement.guards}
    failing = [run for run in runs if not run.is_right and run.trace.is_whole]
    return [
        line
        for line in dict.fromkeys([*(pointer.line for pointer in seen.leads), *others])
        if line not in guarded or all(line in run.visits for run in failing)
    ]
