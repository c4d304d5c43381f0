"""Check a named mistake against the program's variables. Its output alone may mislead."""

from __future__ import annotations

from dataclasses import replace

from gridwalk.debugging.following.codings import Pair
from gridwalk.debugging.following.departure import How, first_departure
from gridwalk.debugging.following.matching import Match
from gridwalk.debugging.following.readings import Reading
from gridwalk.debugging.following.truth import Kind
from gridwalk.debugging.following.watched import Watched
from gridwalk.debugging.naming import Named, Naming
from gridwalk.debugging.right_runs import run_with_mistakes
from gridwalk.debugging.theories import Theory

_ENOUGH_RUNS = 2


def cross_checked(naming: Naming, match: Match) -> Naming | None:
    """The naming without the sets of mistakes that the variables contradict."""
    theories = {naming.mistakes: naming.theory}
    theories |= {named: _theory(naming.theory, named) for named in naming.alternatives}
    standing = [named for named, theory in theories.items() if not _is_refuted(theory, match)]
    if not standing:
        return None
    lead, *others = standing
    return replace(naming, theory=theories[lead], mistakes=lead, alternatives=tuple(others))


def _theory(like: Theory, named: tuple[Named, ...]) -> Theory:
    ids = {each.id for each in named}
    mistakes = tuple(each for each in like.problem.mistakes if each.id in ids)
    return Theory(like.problem, mistakes, like.output_filter)


def _is_refuted(theory: Theory, match: Match) -> bool:
    if not theory.mistakes or not match.fits:
        return False
    verdicts = [_contradicts(theory, match, run) for run in match.runs if not run.is_right]
    return verdicts.count(True) >= _ENOUGH_RUNS and verdicts.count(True) > verdicts.count(False)


def _transposed(reading: Reading) -> Reading:
    coding = reading.coding
    signals = coding.signals[::-1] if isinstance(coding, Pair) else coding.signals
    return replace(reading, coding=replace(coding, signals=signals))


def _contradicts(theory: Theory, match: Match, run: Watched) -> bool | None:
    """None if this run cannot tell."""
    departure, truth = first_departure(match, run), run.truth
    if departure is None or (mistaken := run_with_mistakes(theory, truth)) is None:
        return None
    leading = match.fits[0].reading
    seen, predicted = leading.compare(run), leading.compare(run, mistaken)
    # What a heading's numbers mean is learned from the true run, so mirrored ones follow it too.
    is_literal = leading.aspect.kind is not Kind.HEADING
    if is_literal and predicted.differs and 0 < predicted.marks < seen.marks:
        # The program stays on the true run where the mistake would leave it, unless its row was
        # taken for its column.
        return _transposed(leading).compare(run, mistaken).marks < seen.marks
    if is_literal and predicted.marks > seen.marks:
        return False  # it leaves the true run along the mistaken one
    if departure.how is not How.DIFFERS or departure.agreed is None:
        return None if departure.how is How.DIFFERS else False
    # The mistake may act a phase sooner or later than the program's own form of it.
    until = departure.step + len(truth.rules.phases) + 1
    aspect = departure.reading.aspect
    return mistaken.values.get(aspect, [])[:until] == truth.values[aspect][:until]
