"""From what was followed to a symptom, and to the stretches of runs that were right and wrong."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from gridwalk.debugging.following.departure import Departure, How, first_departure
from gridwalk.debugging.following.matching import Match
from gridwalk.debugging.following.searches import WrongMove
from gridwalk.debugging.following.tracks import Track
from gridwalk.debugging.following.watched import Watched
from gridwalk.debugging.history.places import Place
from gridwalk.debugging.history.spectrum import Spectrum
from gridwalk.debugging.history.symptoms import EarlyEnd, LateEnd, Symptom, WrongOutput, WrongValue
from gridwalk.programs.trace import Variable


def symptom_of(
    run: Watched, found: Departure | WrongMove | None, matches: Sequence[Match]
) -> Symptom:
    last, right = len(run.trace.lines) - 1, right_until(matches)
    if found is None or found.how is How.RIGHT_TO_THE_END:
        answers = [m.tracks for m in matches if all(t.is_of_the_answer for t in m.tracks)]
        # In one run alone, a count may end on the true answer by chance.
        is_solved = any(
            all(t.follows_to_the_end for t in each if t.run.has_finished) for each in answers
        )
        return WrongOutput(tick=last, right=right, has_the_answer=is_solved)
    since, tick = found.since, last if found.tick is None else found.tick
    right |= dict.fromkeys(found.variables, since)
    if found.how is How.GOES_ON:
        return LateEnd(since=since, tick=tick, right=right)
    if found.how is How.STOPS_EARLY:
        return EarlyEnd(since=since, tick=last, right=right)
    places = [Place(*each) for each in found.places] or list(map(Place, found.variables))
    return WrongValue(since=since, tick=tick, right=right, places=places)


def right_until(matches: Sequence[Match]) -> dict[Variable, int]:
    """The last tick at which each variable took a true value, in the first run."""
    ticks = sorted((_last_right(each.tracks[0]), each.reading.variables) for each in matches)
    return {variable: tick for tick, variables in ticks for variable in variables}


def _last_right(track: Track) -> int:
    return max((tick for tick, _ in track.progress()), default=-1)


def spectrum_of(runs: Sequence[Watched], matches: Sequence[Match]) -> Spectrum:
    """A run is cut wherever a variable takes a true value. Without any, it is one stretch."""
    spectrum = Spectrum()
    for index, run in enumerate(runs):
        lines = run.trace.lines
        own = [replace(m, tracks=[*m.tracks[index:], *m.tracks[:index]]) for m in matches]
        if run.is_right:
            # A right answer does not make a right run.
            strays = [_last_right(each.tracks[0]) + 1 for each in own if each.tracks[0].fault]
            until = min(strays, default=len(lines))
        else:
            symptom = symptom_of(run, first_departure(own), own)
            until = symptom.since + 1
            spectrum.wrong_stretches.add(lines[until : symptom.tick + 2])
        cuts = [tick + 1 for m in own[:1] for tick, _ in m.tracks[0].progress() if tick < until]
        for start, stop in pairwise(sorted({0, *cuts, until})):
            spectrum.right_stretches.add(lines[start : stop + 1])
        (spectrum.right_runs if run.is_right else spectrum.wrong_runs).add(lines)
    return spectrum
