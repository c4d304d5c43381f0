"""What came of following one run."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from gridwalk.debugging.following.codings import NoneOf
from gridwalk.debugging.following.departure import Departure, How, first_departure, spoiling_writes
from gridwalk.debugging.following.matching import Match
from gridwalk.debugging.following.pointers import Pointer
from gridwalk.debugging.following.pointing import point
from gridwalk.debugging.following.readings import Reading
from gridwalk.debugging.following.searches import Detour, Miss
from gridwalk.debugging.following.watched import Watched

_ENDINGS = {
    How.STOPS_EARLY: ("goes on", "stops"),
    How.GOES_ON: ("stops", "goes on"),
    How.RIGHT_TO_THE_END: ("stops", "stops"),
}


@dataclass(frozen=True)
class Comparison:
    run: Watched
    readings: tuple[Reading, ...] = ()
    """The variables that follow the true run. The first keeps time."""
    departure: Departure | None = None
    pointers: tuple[Pointer, ...] = ()

    def departure_json(self) -> dict[str, Any] | None:
        if (found := self.departure) is None:
            return None
        truth, differs = self.run.truth, found.how is How.DIFFERS
        expected, actual = _ENDINGS.get(found.how, (found.expected, found.actual))
        writes = spoiling_writes(self.run, found) if differs else []
        lines = [*(self.run.trace.lines[tick] for tick in writes), *(p.line for p in self.pointers)]
        return {
            "kind": found.how.value,
            "step": truth.number(found.step),
            "phase": truth.steps[found.step].phase if found.is_phase_known else None,
            "view": found.reading.aspect.view if differs else None,
            "variables": list(dict.fromkeys(each.name for each in found.reading.coding.signals)),
            "line": lines[0] if lines else None,
            "expected": _plain(expected),
            "actual": _plain(actual),
        }


def detour_json(detour: Detour) -> dict[str, Any]:
    """With the keys of any other departure."""
    point, is_held = detour.checkpoint, detour.how is Miss.IMPOSSIBLE
    state = _plain(detour.state if len(detour.state) > 1 else detour.state[0])
    return {
        "kind": detour.how.value,
        "step": None if detour.step is None else detour.run.truth.number(detour.step),
        "phase": None if detour.step is None else detour.run.truth.steps[detour.step].phase,
        "view": ", ".join(aspect.view for aspect, _ in point.parts),
        "variables": list(dict.fromkeys(each.name for each in point.signals)),
        "line": point.line,
        "expected": None if is_held else state,
        "actual": state if is_held else None,
    }


def compare(match: Match, run: Watched) -> Comparison:
    """A run that ends in the right answer never departs: its program may have its own way."""
    departure = None if run.is_right else first_departure(match, run)
    readings = tuple(each.reading for each in match.fits)
    if departure and departure.how is How.RIGHT_TO_THE_END:
        if departure.reading.misses_the_last_change(run):
            return Comparison(run, readings)
        readings = tuple(each for each in readings if not each.misses_the_last_change(run))
    pointers = point(match, run, departure) if departure else ()
    return Comparison(run, readings, departure, tuple(pointers))


def _plain(value: Any) -> Any:
    if isinstance(value, tuple | frozenset):
        return list(map(_plain, value))
    return None if isinstance(value, NoneOf) else value
