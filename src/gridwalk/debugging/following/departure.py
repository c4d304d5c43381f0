"""The first place where a watched run leaves the true one."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain, pairwise

from gridwalk.debugging.following.coincidences import keeps_time
from gridwalk.debugging.following.matching import Match
from gridwalk.debugging.following.readings import Reading
from gridwalk.debugging.following.selections import Rows
from gridwalk.debugging.following.tracks import Fault, Track
from gridwalk.debugging.following.values import LENGTH, Key, Path, part_of
from gridwalk.debugging.following.views import Kind, distance, edits
from gridwalk.debugging.following.watched import Watched
from gridwalk.programs.trace import Items, Trace, Variable

# A board with more different values than this holds amounts.
_MOST_MARKS = 4


class How(StrEnum):
    DIFFERS = "differs"
    STOPS_EARLY = "stops-early"
    GOES_ON = "goes-on"
    RIGHT_TO_THE_END = "right-to-the-end"


@dataclass(frozen=True)
class Departure:
    """Steps are indices into the truth's, and values are in the program's coding."""

    how: How
    run: Watched
    reading: Reading
    agreed: int
    """The last step whose true value the reading is seen to take."""
    since: int
    """The tick at which it took that value. -1 if it never took a true one."""
    step: int
    tick: int | None
    """Where it took the wrong value. If it took none, a tick by which the right one was due."""
    expected: Rows
    actual: Rows
    is_written: bool = True
    """False if it just keeps the value that it had."""
    is_nearest: bool = False
    """It is not known when the program is done with the step, so this is the nearest it comes."""
    is_phase_known: bool = True

    @property
    def trace(self) -> Trace:
        return self.run.trace

    @property
    def variables(self) -> tuple[Variable, ...]:
        return self.reading.variables

    @property
    def places(self) -> tuple[tuple[Variable, Path], ...]:
        """The leaves that are wrong at `tick`. For a missing row, its container."""
        if self.tick is None or self.expected == self.actual:
            return ()
        return places(self.run, self.reading, self.tick, self.expected)

    @property
    def line(self) -> int | None:
        """The last line that changed a wrong leaf, if any has since the two agreed."""
        if self.tick is None or not self.is_written:
            return None
        history, kind = self.reading.history(self.run), self.reading.view.kind
        wrong = _spots(kind, self.expected, self.actual)
        for (_, old), (tick, new) in reversed(list(pairwise([(-1, None), *history]))):
            is_between = self.since < tick <= self.tick and new is not None
            if is_between and (kind is Kind.ONE or not old or wrong & _spots(kind, old, new)):
                return self.run.line(tick)
        return None


def _spots(kind: Kind, one: Rows, other: Rows) -> set[object]:
    return {each[:2] if kind is Kind.BOARD else each for each in edits(kind, one, other)}


def places(
    run: Watched, reading: Reading, tick: int, expected: Rows
) -> tuple[tuple[Variable, Path], ...]:
    shape, found = run.truth.shape(reading.view), []
    for source, inside in reading.selection.places(reading.held(run, tick), shape, expected):
        whole = run.variables[source.variable].at(tick)
        path: list[object] = []
        for at, part in enumerate(source.path):
            if part == -1 and isinstance(items := part_of(whole, source.path[:at]), Items):
                path.append(items.length - 1)
            else:
                path.append(part.key if isinstance(part, Key) else part)
        found.append((source.variable, tuple(p for p in (*path, *inside) if p != LENGTH)))
    return tuple(dict.fromkeys(found))


def first_departure(matches: Sequence[Match]) -> Departure | None:
    """In the first run of the matches. None if nothing can be said."""
    if not matches or matches[0].tracks[0].run.is_right:
        return None
    found = [
        departure
        for each in matches
        if each.may_blame(each.tracks[0]) and not _is_outlasted(each, matches)
        if (departure := _Placing(each, matches).departure())
        if not _may_be_a_notation(departure, each)
    ]
    if not found:
        return _right_to_the_end(matches)
    first = min(found, key=_order)
    truth = first.run.truth
    if first.step == truth.last or first.how is How.GOES_ON:
        first = next((each for each in found if each.how is How.GOES_ON), first)
    if matches[0].is_in_doubt:  # It may have left the true run long before it ends.
        return None if first.how is How.GOES_ON else first
    has_stopped = (
        truth.stops_by_itself
        and first.run.has_finished
        and all(not each.is_written and not each.is_nearest for each in found)
        and all(step <= first.step for _, step in _progress(matches))
        and first.reading.history(first.run).ticks[-1] == first.since
    )
    return replace(first, how=How.STOPS_EARLY) if has_stopped else first


def _may_be_a_notation(departure: Departure, found: Match) -> bool:
    """Whether the program may only be writing the true value in a way that no coding covers.

    It may keep equal actors as one with a count, or put marks of its own on a board of marks.
    """
    kind, expected, actual = departure.reading.view.kind, departure.expected, departure.actual
    if kind is Kind.ONE or departure.how is How.GOES_ON:
        return False
    if kind is Kind.MANY:
        once = tuple(dict.fromkeys(expected))
        return once != expected and found.tracks[0].history.find(once) is not None
    marks = {cell for track in found.tracks for rows in track.values for cell in chain(*rows)}
    wrong = {cell for _, _, cell in edits(kind, expected, actual)}
    return len(marks) <= _MOST_MARKS and marks.isdisjoint(wrong)


def _order(departure: Departure) -> tuple[int, ...]:
    """A score is worked out from choices and positions, so those are nearer the cause."""
    is_ending = departure.how is How.GOES_ON
    return departure.step, is_ending, departure.reading.view.is_number, departure.tick or 0


def _is_outlasted(one: Match, matches: Sequence[Match]) -> bool:
    """Whether the view is kept better elsewhere, or the wrong column makes no difference."""
    track = one.tracks[0]
    if (missed := track.alignment.missed) is None:
        return False
    for other in (each for each in matches if each.reading.view == one.reading.view):
        if len(other.reading.codes) < len(one.reading.codes):
            if track.fault is Fault.ON_THE_WAY and other.tracks[0].follows_to_the_end:
                return True
        elif any(step >= track.stretches[missed].first for _, step in _progress([other])):
            return True
    return False


def _progress(matches: Sequence[Match]) -> Iterator[tuple[int, int]]:
    return (each for found in matches for each in found.tracks[0].progress())


def _right_to_the_end(matches: Sequence[Match]) -> Departure | None:
    tracks = [each.tracks[0] for each in matches]
    run = tracks[0].run
    whole = [each for each in tracks if each.follows_to_the_end and each.due]
    strays = any(each.is_in_doubt or each.may_blame(each.tracks[0]) for each in matches)
    strays |= any(each.alignment.missed is not None for each in tracks)
    # What goes wrong on other inputs is not vouched for, however this run happens to end.
    others = (track for each in matches for track in each.tracks if not track.is_harmless)
    strays |= any(track.fault is Fault.ON_THE_WAY for track in others)
    for each in (m for m in matches if m.tracks[0].fault and not m.tracks[0].is_harmless):
        # It may be going on after the end, unless it does the same in runs that do no harm.
        strays |= not any(track.fault and track.is_harmless for track in each.tracks)
    if strays or not whole or not run.has_finished:
        return None
    track, last = whole[0], run.truth.last
    value, since = track.values[-1], track.history.ticks[-1]
    return Departure(
        How.RIGHT_TO_THE_END, run, track.reading, last, since, last, None, value, value, False
    )


class _Placing:
    """Works out what a reading holds in the place of the value that it misses, and when."""

    def __init__(self, found: Match, matches: Sequence[Match]) -> None:
        self._match, self._track = found, found.tracks[0]
        self._run, self._history = self._track.run, self._track.history
        clocks = [m for m in matches if m is not found and keeps_time(m.tracks, found.tracks)]
        self._others = sorted(_progress(clocks))
        self._writers: dict[int, set[str | None]] = defaultdict(set)
        """The phases whose values each line has finished."""
        self._rests: dict[str | None, set[int]] = {}
        """By phase, the lines that run while its value is held, but never in mid-change."""
        busy: set[int] = set()
        for track in found.tracks:
            run, history = track.run, track.history
            held = list(track.alignment.held.items())
            # The last value before a fault may be one that a wrong change passes through.
            held = held[:-1] if track.fault else held
            for stretch, index in held:
                if phase := track.kind_of(stretch)[0]:
                    self._writers[run.line(history.ticks[index])].add(phase)
                    if index + 1 < len(history.values):
                        lines = run.lines_while(history, index)
                        self._rests[phase] = self._rests.get(phase, lines) & lines
            for (_, one), (_, other) in pairwise(held):
                busy.update(*(run.lines_while(history, at) for at in range(one + 1, other)))
        self._is_direct = not busy and (bool(self._writers) or found.reading.view.kind is Kind.ONE)
        """It goes from one true value straight to the next."""
        self._rests = {phase: lines - busy for phase, lines in self._rests.items() if lines - busy}

    def departure(self) -> Departure | None:
        track, history, truth = self._track, self._history, self._run.truth
        stretch, index = track.latest
        if stretch is None:
            return self._first_choice()
        agreed, since = track.stretches[stretch].first, history.ticks[index]
        kept, due = track.values[stretch], self._due(stretch)
        step = truth.last if due is None else track.stretches[due].first
        expected = kept if due is None else track.values[due]
        base = Departure(
            How.DIFFERS, self._run, track.reading, agreed, since, step, None, expected, kept, False
        )
        later = [
            at for at in range(index + 1, len(history.values)) if history.values[at] is not None
        ]
        resting = next((at for at in later if self._is_resting(at)), None)
        deadline = next((t for t, s in self._others if truth.turn(s) > truth.turn(step)), None)
        if deadline is not None and since < deadline and history.index_at(deadline) == index:
            return replace(base, tick=deadline)
        if not later:
            is_missed = due is not None and self._run.has_finished
            return replace(base, tick=len(self._run.trace.lines) - 1) if is_missed else None
        if resting is not None and (found := self._settled(base, resting, stretch, due)):
            return found
        return None if due is None or not self._run.has_finished else self._nearest(base, later)

    def _first_choice(self) -> Departure | None:
        """A choice has no start, so only a line that makes right ones can vouch for it."""
        track, history, due = self._track, self._history, self._track.alignment.missed
        if due is None or not track.stretches[0].first:
            return None
        step, expected = track.stretches[due].first, track.values[due]
        phase = self._run.truth.steps[step].phase
        for index, (tick, value) in enumerate(history):
            is_chosen = phase in self._writers.get(self._run.line(tick), ())
            if value is not None and is_chosen and self._is_resting(index):
                reading = track.reading
                return Departure(
                    How.DIFFERS, self._run, reading, 0, -1, step, tick, expected, value
                )
        return None

    def _due(self, stretch: int) -> int | None:
        """The first missed value of a kind that the reading always holds."""
        track = self._track
        if (missed := track.alignment.missed) is None:
            return None
        shown = (at for at in range(stretch + 1, missed) if track.kind_of(at) in self._match.kinds)
        return next(shown, missed)

    def _phases_at_rest(self, index: int) -> set[str | None]:
        lines = self._run.lines_while(self._history, index)
        return {phase for phase, rest in self._rests.items() if not rest.isdisjoint(lines)}

    def _is_resting(self, index: int) -> bool:
        is_final = index + 1 == len(self._history.values) and self._run.has_finished
        return self._is_direct or is_final or bool(self._phases_at_rest(index))

    def _settled(
        self, base: Departure, index: int, stretch: int, due: int | None
    ) -> Departure | None:
        """With the next value that the program leaves standing, if its step can be told."""
        track, truth = self._track, self._run.truth
        tick, actual = self._history.ticks[index], self._history.values[index]
        kept, found = base.actual, replace(base, tick=tick, actual=actual, is_written=True)
        agreed = base.agreed
        if truth.steps[agreed].phase in self._rests and not self._is_resting(track.latest[1]):
            # It only passed through the true value, in the middle of a change.
            before = [each for each in track.alignment.held.items() if each[0] < stretch][-1:]
            if not before or actual == kept:
                return None
            first, since = track.stretches[before[0][0]].first, self._history.ticks[before[0][1]]
            return replace(found, agreed=first, since=since, step=agreed, expected=kept)
        phases = self._writers.get(self._run.line(tick)) or self._phases_at_rest(index)
        steps = self._possible_steps(tick, range(agreed + 1, base.step + 1), phases)
        if due is not None and (base.step in steps or not steps):
            phase = truth.steps[base.step].phase
            is_timely = self._is_direct or phase in self._rests
            is_last_turn = truth.turn(base.step) == truth.turn(truth.last)
            ends_alike = is_last_turn and not truth.stops_by_itself
            is_own = is_timely and (phase in phases or not phases)
            if not is_own and not ends_alike and base.reading.view.kind is not Kind.ONE:
                return None
            if not is_own and base.reading.view.kind is not Kind.ONE:
                # Where the input fixes the turns, the end is the same moment in both runs.
                if index + 1 < len(self._history.values) or not _shows_whole_turns(track):
                    return None
                last = track.values[-1]
                is_one = due == len(track.values) - 1
                found = replace(found, step=track.stretches[-1].first, expected=last)
                return replace(found, is_phase_known=is_one)
            is_one = due == stretch + 1 and is_own
            return replace(found, is_phase_known=is_one) if actual != base.expected else None
        if actual == kept:
            return None
        if steps:
            return replace(found, step=steps[0], expected=kept, is_phase_known=len(steps) == 1)
        return replace(found, how=How.GOES_ON) if phases else replace(found, is_phase_known=False)

    def _possible_steps(self, tick: int, steps: range, phases: set[str | None]) -> list[int]:
        """Those that a write may belong to, by its line and by how far the other readings are."""
        truth = self._run.truth
        low = max((step for at, step in self._others if at <= tick), default=0)
        high = min((step for at, step in self._others if at > tick), default=truth.last)
        found = [
            step
            for step in steps
            if truth.turn(low) <= truth.turn(step) <= truth.turn(max(low, high))
            and (not phases or truth.steps[step].phase in phases)
        ]
        return [step for step in found if low <= step <= high] or found

    def _nearest(self, base: Departure, later: Sequence[int]) -> Departure | None:
        history, kind = self._history, base.reading.view.kind
        if kind is Kind.ONE or history.find(base.expected, later[0]) is not None:
            return None
        index = min(later, key=lambda at: distance(kind, history.values[at], base.expected))
        tick, actual = history.ticks[index], history.values[index]
        if distance(kind, actual, base.expected) > distance(kind, base.actual, base.expected):
            return replace(base, tick=history.ticks[later[0]] - 1, is_nearest=True)
        return replace(base, tick=tick, actual=actual, is_written=True, is_nearest=True)


def _shows_whole_turns(track: Track) -> bool:
    """Whether the reading is one that holds the state at the end of a turn."""
    return bool(track.due) and track.due[-1] == len(track.values) - 1
