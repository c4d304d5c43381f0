"""Choose the readings to believe, and tell a fault from a program's own way."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise, product
from statistics import median

from gridwalk.debugging.following.alignment import ENOUGH_BITS
from gridwalk.debugging.following.chance import ChanceTest, goes_with_failure
from gridwalk.debugging.following.proposals import Proposer, distinct
from gridwalk.debugging.following.readings import Reading
from gridwalk.debugging.following.tracks import Fault, Track
from gridwalk.debugging.following.views import Kind
from gridwalk.debugging.following.watched import Watched
from gridwalk.programs.budget import Budget

# These bound the work of screening.
_FEWEST_RUNS, _MOST_WRITES, _FINALISTS = 5, 2000, 10


@dataclass(frozen=True, eq=False)
class Match:
    """A reading that beats chance. Its first track is of the run that is asked about."""

    reading: Reading
    tracks: Sequence[Track]
    bits: float

    @cached_property
    def kinds(self) -> set[tuple[str | None, bool]]:
        """The kinds of value that it has been seen to hold, and never to pass over."""
        held: set[tuple[str | None, bool]] = set()
        passed = set(held)
        for track in self.tracks:
            for stretch in range((track.latest[0] or 0) + 1):
                if track.stretches and track.stretches[stretch].first:
                    is_held = stretch in track.alignment.held
                    (held if is_held else passed).add(track.kind_of(stretch))
        return held - passed

    @cached_property
    def is_lazy(self) -> bool:
        """Whether it strays without harm, and its straying does not go with the failures."""
        failing = [t for t in self.tracks if not t.is_harmless and (t.fault or t.run.has_finished)]
        harmless = [each.fault is Fault.ON_THE_WAY for each in self.tracks if each.is_harmless]
        return not goes_with_failure([bool(each.fault) for each in failing], harmless)

    @property
    def is_cursor(self) -> bool:
        """A loop's or a search's own cell passes over many others between two true ones."""
        view = self.reading.view
        held = (pairwise(track.alignment.held.values()) for track in self.tracks)
        gaps = [after - before for pairs in held for before, after in pairs]
        return view.kind is Kind.ONE and view.is_cells and median(gaps or [1]) > len(view.columns)

    def may_blame(self, track: Track) -> bool:
        """Whether the fault in that run is more than the program's own way."""
        fault, others = track.fault, [each for each in self.tracks if each is not track]
        if fault is None or track.is_harmless or self.is_lazy:
            return False
        if fault is Fault.ON_THE_WAY:
            return True
        harmful = [each.fault for each in others if each.fault and not each.is_harmless]
        excused = sum(each.fault is fault and each.is_harmless for each in others)
        strays = harmful.count(Fault.ON_THE_WAY)
        if fault is Fault.AFTER_THE_END:
            return excused <= strays and any(each.ends_right for each in others if not each.fault)
        assert track.alignment.missed is not None
        ending = _ending(track, track.alignment.missed)
        is_seen = any(_ending(t, at) == ending for t in others for at in t.alignment.held)
        return excused <= strays and (is_seen or (strays > 0 and not excused))


def _ending(track: Track, stretch: int) -> object:
    """A value of the last turn is compared with those of runs that end in the same phase."""
    truth = track.run.truth
    is_last = truth.turn(track.stretches[stretch].first) == truth.turn(truth.last)
    return is_last and (track.kind_of(stretch), truth.steps[-1].phase)


def match(runs: Sequence[Watched], budget: Budget) -> list[Match]:
    """The readings that are believed. Raises OutOfTimeError."""
    # Most proposals fail, so they are tried on the shortest runs first.
    runs = [runs[0], *(run.beginning for run in runs[1:])]
    short = _shortest([run.beginning for run in runs])
    proposer, by_view = Proposer(short), []
    for view in dict.fromkeys(view for run in short for each in run.truth.tables for view in each):
        targets = {run: distinct(run.truth.values(view)) for run in short}
        screened = _tested(proposer.readings(view, targets), short, ENOUGH_BITS / 2, budget)
        finalists = [each.reading for each in sorted(screened, key=_rank)[:_FINALISTS]]
        by_view.append(_tested(finalists, runs, ENOUGH_BITS, budget))
    return believed(by_view)


def believed(by_view: Sequence[Sequence[Match]]) -> list[Match]:
    """Of the readings that beat chance."""
    tracks = (track for each in by_view if each for track in min(each, key=_rank).tracks)
    solved = {track.run for track in tracks if track.holds_the_answer}
    found = [best for each in by_view for best in _best([_excused(m, solved) for m in each])]
    return [_without_coincidences(each, found) for each in found]


def _shortest(runs: Sequence[Watched]) -> list[Watched]:
    ranked = sorted(runs, key=lambda run: len(run.trace.writes))
    totals = accumulate(len(run.trace.writes) for run in ranked)
    return ranked[: max(_FEWEST_RUNS, sum(total <= _MOST_WRITES for total in totals))]


def _excused(found: Match, solved: set[Watched]) -> Match:
    return replace(found, tracks=[replace(t, is_solved=t.run in solved) for t in found.tracks])


def _tested(
    readings: Iterable[Reading], runs: Sequence[Watched], enough: float, budget: Budget
) -> list[Match]:
    tests: dict[tuple[int, ...], ChanceTest] = {}
    found = []
    for reading in readings:
        budget.check()
        columns = tuple(sorted({code.column for code in reading.codes}))
        if columns not in tests:
            tests[columns] = ChanceTest(reading.view, columns, runs)
        if passed := tests[columns].passed(reading, enough):
            found.append(Match(reading, *passed))
    return [each for each in found if not each.is_cursor]


def _rank(found: Match) -> tuple[float, ...]:
    """Of equals, the one that holds the start is the state, and the others are copies of it."""
    starts = sum(0 in track.alignment.held for track in found.tracks)
    sources, codes = found.reading.sources, found.reading.codes
    depth = sum(len(source.path) for source in sources)
    return -round(found.bits + starts), depth, sum(code.offset for code in codes)


def _best(matches: Sequence[Match]) -> Iterator[Match]:
    """The best, and any that holds a phase or a column which the better ones do not."""
    covered: set[object] | None = None
    for each in sorted(matches, key=_rank):
        holds = set(product(each.kinds, (code.column for code in each.reading.codes)))
        if not each.is_lazy and (covered is None or not holds <= covered):
            yield each
            covered = {*(covered or ()), *holds}


def _without_coincidences(found: Match, matches: Sequence[Match]) -> Match:
    """A run that strays may still come upon a true value, too late or by a way round."""
    track = found.tracks[0]
    if not track.fault:
        return found
    clean = [at for at, each in enumerate(found.tracks) if not each.fault or each.is_harmless]
    suspects: list[int] = []
    if clean and not any(any(_roundabout(found.tracks[at])) for at in clean):
        suspects += _roundabout(track)
    for other in matches:
        # Any counter passes through a count's true values, so a count keeps no time.
        keeps_time = other.reading.view != found.reading.view and not other.reading.view.is_number
        if keeps_time and not any(any(_late(found.tracks[at], other.tracks[at])) for at in clean):
            suspects += _late(track, other.tracks[0])
    if not suspects:
        return found
    return replace(found, tracks=[track.cut_at(min(suspects)), *found.tracks[1:]])


def _roundabout(track: Track) -> Iterator[int]:
    """The stretches of a single row that it reaches only by way of other values."""
    pairs = pairwise(track.alignment.held.items()) if track.reading.view.kind is Kind.ONE else ()
    return (stretch for (_, before), (stretch, index) in pairs if index > before + 1)


def _late(track: Track, other: Track) -> Iterator[int]:
    """The stretches that it reaches only when the other is already in a later turn."""
    truth, progress = track.run.truth, list(other.progress())
    for stretch, (tick, step) in zip(track.alignment.held, track.progress(), strict=True):
        count = bisect_left(progress, (tick, 0))
        if step and count and truth.turn(progress[count - 1][1]) > truth.turn(step):
            yield stretch
