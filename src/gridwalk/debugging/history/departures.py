"""From what was followed to a symptom, and to the stretches of runs that were right and wrong."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from gridwalk.debugging.following.departure import Departure, How, first_departure
from gridwalk.debugging.following.matching import Match
from gridwalk.debugging.following.watched import Watched
from gridwalk.debugging.history.places import Place
from gridwalk.debugging.history.spectrum import Spectrum
from gridwalk.debugging.history.symptoms import EarlyEnd, LateEnd, Symptom, WrongOutput, WrongValue


def symptom_of(run: Watched, departure: Departure | None, matches: Sequence[Match]) -> Symptom:
    last = len(run.trace.lines) - 1
    if departure is None or departure.tick is None:
        return WrongOutput(tick=last)
    since, tick = departure.since, departure.tick
    right = {variable for each in matches for variable in each.reading.variables}
    places = [Place(*each) for each in departure.places]
    if departure.how is How.GOES_ON:
        return LateEnd(since=since, tick=tick, right=right)
    if departure.how is How.STOPS_EARLY:
        return EarlyEnd(since=since, tick=last, right=right)
    places = places or [Place(each) for each in departure.variables]
    return WrongValue(since=since, tick=tick, right=right, places=places)


def spectrum_of(runs: Sequence[Watched], matches: Sequence[Match]) -> Spectrum:
    """A run is cut wherever a variable takes a true value. Without any, it is one stretch."""
    spectrum = Spectrum()
    for index, run in enumerate(runs):
        lines = run.trace.lines
        own = [replace(m, tracks=[*m.tracks[index:], *m.tracks[:index]]) for m in matches]
        until = len(lines)
        if not run.is_right:
            symptom = symptom_of(run, first_departure(own), own)
            until = symptom.since + 1
            spectrum.add(lines[until : symptom.tick + 2], is_right=False)
        elif any(each.tracks[0].fault for each in own):
            # A right answer does not make a right run.
            until = min(m.tracks[0].history.ticks[m.tracks[0].latest[1]] for m in own if m.tracks[0].fault and m.tracks[0].history.ticks) if any(m.tracks[0].fault and m.tracks[0].history.ticks for m in own) else 0
        cuts = [tick + 1 for m in own[:1] for tick, _ in m.tracks[0].progress() if tick < until]
        for start, stop in pairwise(sorted({0, *cuts, until})):
            spectrum.add(lines[start : stop + 1], is_right=True)
        spectrum.visited.update(lines)
    return spectrum
