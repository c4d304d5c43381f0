"""What came of following one run."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from gridwalk.debugging.following.check import is_true
from gridwalk.debugging.following.departure import Departure, How, first_departure
from gridwalk.debugging.following.matching import Match
from gridwalk.debugging.following.readings import Reading
from gridwalk.debugging.following.searches import Miss, WrongMove
from gridwalk.debugging.following.selections import Rows
from gridwalk.debugging.following.tracks import Track
from gridwalk.debugging.following.values import plain
from gridwalk.debugging.following.views import Kind
from gridwalk.debugging.following.watched import Watched

_ENDINGS = {
    How.STOPS_EARLY: ("goes on", "stops"),
    How.GOES_ON: ("stops", "goes on"),
    How.RIGHT_TO_THE_END: ("stops", "stops"),
}


@dataclass(frozen=True)
class Comparison:
    run: Watched
    tracks: tuple[Track, ...] = ()
    """Of the readings that hold some true value in this run."""
    departure: Departure | None = None

    def through(self, track: Track) -> int:
        """The last step whose true value the reading holds."""
        stretch, found = track.stretches[track.latest[0] or 0], self.departure
        if track.follows_to_the_end:
            return stretch.last
        if found and found.reading == track.reading:
            return (
                found.step
                if found.how is How.GOES_ON
                else max(found.agreed, min(stretch.last, found.step - 1))
            )
        has_kept_it = track.latest[1] + 1 == len(track.history.values)
        return stretch.last if has_kept_it else stretch.first

    def followed_json(self, language: str | None) -> list[dict[str, Any]]:
        truth = self.run.truth
        found: dict[tuple[str, str], int] = {}
        for track in self.tracks:
            step = self.through(track)
            # Where steps are whole turns, a turn counts only once it is over.
            through = truth.number(step) if step == truth.last else truth.number(step + 1) - 1
            for source in track.reading.sources:
                key = source.spelt(language), track.reading.view.name
                found[key] = min(through, found.get(key, through))
        return [{"variable": v, "view": view, "through": at} for (v, view), at in found.items()]


def compare(matches: Sequence[Match], run: Watched) -> Comparison:
    """`run` is the first of those that were matched."""
    found = first_departure(matches)
    tracks = tuple(each.tracks[0] for each in matches if each.tracks[0].alignment.held)
    return Comparison(run, tracks, found if found and is_true(found) else None)


def departure_json(found: Departure) -> dict[str, Any]:
    truth, reading = found.run.truth, found.reading
    values = _plain(reading, found.expected), _plain(reading, found.actual)
    expected, actual = _ENDINGS.get(found.how, values)
    return {
        "kind": found.how.value,
        "step": truth.number(found.step),
        "phase": truth.steps[found.step].phase if found.is_phase_known else None,
        "view": reading.view.name if found.how is How.DIFFERS else None,
        "variables": _names([reading]),
        "line": found.line,
        "expected": expected,
        "actual": actual,
    }


def wrong_move_json(found: WrongMove) -> dict[str, Any]:
    """With the keys of any other departure."""
    truth, is_held = found.run.truth, found.how is Miss.IMPOSSIBLE
    parts = list(map(_plain, found.readings, found.state))
    state = parts if len(parts) > 1 else parts[0]
    return {
        "kind": found.how.value,
        "step": None if found.step is None else truth.number(found.step),
        "phase": None if found.step is None else truth.steps[found.step].phase,
        "view": ", ".join(each.view.name for each in found.readings),
        "variables": _names(found.readings),
        "line": found.line,
        "expected": None if is_held else state,
        "actual": state if is_held else None,
    }


def _names(readings: Sequence[Reading]) -> list[str]:
    return list(dict.fromkeys(source.name for each in readings for source in each.sources))


def _plain(reading: Reading, rows: Rows) -> Any:
    if reading.view.kind is not Kind.ONE:
        return plain(rows)
    return plain(rows[0] if len(rows[0]) > 1 else rows[0][0])
