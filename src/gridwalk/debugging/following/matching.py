"""Choose the readings to believe, and tell a fault from a program's own way."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise, product

from gridwalk.debugging.following.alignment import ENOUGH_BITS
from gridwalk.debugging.following.chance import ChanceTest, goes_with_failure
from gridwalk.debugging.following.coincidences import is_worked_out_afterwards, without_coincidences
from gridwalk.debugging.following.proposals import Proposer, distinct
from gridwalk.debugging.following.readings import Reading
from gridwalk.debugging.following.tracks import Fault, Track
from gridwalk.debugging.following.views import Kind
from gridwalk.debugging.following.watched import Watched
from gridwalk.programs.budget import Budget

# These bound the work of screening.
_FEWEST_RUNS, _MOST_WRITES, _FINALISTS = 5, 2000, 10
# A cell's row and column may be written one after the other.
_WRITES_A_MOVE = 2


@dataclass(frozen=True, eq=False)
class Match:
    """A reading that beats chance. Its first track is of the run that is asked about."""

    reading: Reading
    tracks: Sequence[Track]
    bits: float
    is_in_doubt: bool = False
    """Some view's best reading strays in that run, but is too lazy to be blamed."""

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
        fine = [each for each in self.tracks if each.run.is_right or each.is_solved]
        failing = [t for t in self.tracks if t not in fine and (t.fault or t.run.has_finished)]
        harmless = [each.fault is Fault.ON_THE_WAY for each in fine]
        if not any(harmless) and not any(each.recovers for each in failing):
            return False
        return not goes_with_failure([bool(each.fault) for each in failing], harmless)

    @property
    def is_cursor(self) -> bool:
        """A loop's or a search's own variable often passes over others between two true values."""
        view = self.reading.view
        held = (pairwise(track.alignment.held.values()) for track in self.tracks)
        gaps = [after - before for pairs in held for before, after in pairs]
        is_picked = view.is_cells or all(track.is_of_a_choice for track in self.tracks)
        return view.kind is Kind.ONE and is_picked and sum(gaps) > _WRITES_A_MOVE * len(gaps)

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
            # Once the answer is known, a program may do as it likes with the rest of its state.
            kept = [each for each in others if each.ends_right and not each.fault]
            is_alike = any(t.run.is_right and t.last_events == track.last_events for t in kept)
            matters = strays or track.is_of_the_answer or is_alike
            return excused <= strays and bool(kept and matters)
        assert track.alignment.missed is not None
        ending = _ending(track, track.alignment.missed)
        is_seen = any(_ending(t, at) == ending for t in others for at in t.alignment.held)
        return excused <= strays and (is_seen or (strays > 0 and not excused))


def _ending(track: Track, stretch: int) -> object:
    """A value of the last turn is like another if both, or neither, come from the last step."""
    truth = track.run.truth
    is_last = truth.turn(track.stretches[stretch].first) == truth.turn(truth.last)
    return is_last and (track.kind_of(stretch), track.stretches[stretch].first == truth.last)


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
    by_view = _exclusive(by_view)
    leaders = [min(each, key=_rank) for each in by_view if each]
    answers = [m for m in leaders if all(track.is_of_the_answer for track in m.tracks)]
    solved = {t.run for each in answers for t in each.tracks if t.due and t.follows_to_the_end}
    found = [best for each in by_view for best in _best([_excused(m, solved) for m in each])]
    found = [m for m in found if not is_worked_out_afterwards(m.tracks, [o.tracks for o in found])]
    lazy = [each for each in leaders if _excused(each, solved).is_lazy]
    is_in_doubt = any(m.tracks[0].fault and m.tracks[0].run not in solved for m in lazy)
    # One element of a board that is not believed says no more than the board does.
    doubted = {m.reading.variables for m in lazy if m.reading.view.kind is Kind.BOARD}
    found = [m for m in found if not (m.reading.view.is_number and m.reading.variables in doubted)]
    return [
        replace(
            m,
            tracks=[without_coincidences(m.tracks, [o.tracks for o in found]), *m.tracks[1:]],
            is_in_doubt=is_in_doubt,
        )
        for m in found
    ]


def _exclusive(by_view: Sequence[Sequence[Match]]) -> list[list[Match]]:
    """A number stands for the view that it fits best, though it may pass through others."""
    numbers = [m for each in by_view for m in each if m.reading.view.is_number]
    views = {m.reading.sources: m.reading.view for m in sorted(numbers, key=lambda m: m.bits)}
    return [
        [m for m in each if m not in numbers or views[m.reading.sources] == m.reading.view]
        for each in by_view
    ]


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
