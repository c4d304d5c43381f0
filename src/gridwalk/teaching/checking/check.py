from __future__ import annotations

import math
from collections.abc import Iterator

from gridwalk.judging.suite import small_tests, suite
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.prose import read_prose
from gridwalk.kit.rules.mistake import Mistake, UndecidedError
from gridwalk.kit.rules.mistaken import prediction
from gridwalk.kit.rules.simulation import Simulation
from gridwalk.kit.rules.survey import survey
from gridwalk.teaching.checking import coverage, pictures, reference, turn_limits, words
from gridwalk.teaching.checking.faults import Fault


def check(problem: RuledProblem) -> Iterator[Fault]:
    yield from coverage.suite_faults(problem)
    yield from turn_limits.unreached(problem)
    yield from (in_words := list(folder_faults(problem)))
    # A caption with an unfilled gap breaks the picture too, and the gap is what to mend.
    if not any(fault.id == "unfilled-gap" for fault in in_words):
        yield from pictures.broken(problem)
    yield from reference.disagreements(problem, problem.folder.path)
    yield from reference.slow_rules(problem)


def folder_faults(problem: RuledProblem) -> Iterator[Fault]:
    """Where text.md and the rules do not match."""
    prose, rules = read_prose(problem.folder.path / "text.md"), problem.rules
    events = _events(problem, rules, set(prose.entries["Events"]))
    case = suite(problem)[0].case
    views = rules.views(case, next(problem.run(case)).state)
    choices = {
        mistake.id: _choices(problem, mistake)
        for mistake in problem.mistakes
        if "{" in mistake.explanation.en + mistake.explanation.ko
    }
    yield from coverage.unreached_events(prose.entries["Events"], set(events))
    yield from words.missing_words(problem, rules, prose, events, views)
    yield from words.misquoted_rules(prose)
    yield from words.unknown_rules(rules, prose, (test.case for test in small_tests(problem)))
    yield from words.unfilled_gaps(rules, prose, events, choices)


def _events(
    problem: RuledProblem, rules: type[Simulation], declared: set[str]
) -> dict[str, set[str]]:
    """Each event of the suite, with the gaps that it fills. Slow tests run only if needed."""
    found: dict[str, set[str]] = {}
    small = len(small_tests(problem))
    for index, test in enumerate(suite(problem)):
        if index >= small and declared <= set(found):
            break
        seen = survey(rules(test.case), math.inf)
        assert seen
        for name, gaps in seen.gaps.items():
            found[name] = found.get(name, gaps) & gaps
    return found


def _choices(problem: RuledProblem, mistake: type[Mistake]) -> set[str]:
    chosen: dict[str, object] = {}
    for test in small_tests(problem):
        while True:
            try:
                prediction([mistake], test.case, chosen)
                break
            except UndecidedError as choice:
                chosen[choice.name] = choice.options[0]
    return set(chosen)
