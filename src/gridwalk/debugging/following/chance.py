"""The test of a reading against chance."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import starmap
from math import comb, log2

from gridwalk.debugging.following.alignment import (
    Alignment,
    align,
    due_after,
    stretches,
    surprises,
)
from gridwalk.debugging.following.readings import Code, Reading
from gridwalk.debugging.following.selections import Rows
from gridwalk.debugging.following.tracks import Track
from gridwalk.debugging.following.views import Kind, View, edits
from gridwalk.debugging.following.watched import History, Watched

_DECOYS = 3
_RARELY = 1 / 5
_ENOUGH_SIGHTINGS = 6


def goes_with_failure(failing: Sequence[bool], harmless: Sequence[bool]) -> bool:
    """Given which runs of each sort stray. This is Fisher's exact test."""
    lucky, strays = sum(harmless), sum(harmless) + sum(failing)
    if lucky == 1 < len(failing) and all(failing):
        return True  # A program that is nearly always wrong has too few other runs to test.
    ways = sum(comb(len(harmless), k) * comb(len(failing), strays - k) for k in range(lucky + 1))
    return lucky < sum(failing) and ways <= _RARELY * comb(len(harmless) + len(failing), strays)


class ChanceTest:
    """For the readings of some columns of one view."""

    def __init__(self, view: View, columns: Sequence[int], runs: Sequence[Watched]) -> None:
        self._view, self._runs = view, runs
        self._stretches = [stretches(run.truth, view, columns) for run in runs]
        self._surprises = surprises(self._stretches)
        self._ends = Counter(each[-1].value for each in self._stretches if each)
        self._encoded: dict[tuple[Code, ...], list[list[Rows]]] = {}
        self._dues: list[list[list[int]]] = []
        """For each phase after which a program might show the view, what it then holds."""
        for phase in reversed(runs[0].truth.rules.phases):
            pairs = zip(runs, self._stretches, strict=True)
            if (
                dues := [due_after(run.truth, each, phase) for run, each in pairs]
            ) not in self._dues:
                self._dues.append(dues)

    def passed(self, reading: Reading, enough: float) -> tuple[list[Track], float] | None:
        """Its tracks, and by how many bits it does better on its own inputs than on others."""
        if (values := self._encoded.get(reading.codes)) is None:
            values = [[reading.encode(each.value) for each in run] for run in self._stretches]
            self._encoded[reading.codes] = values
        histories = list(map(reading.history, self._runs))
        best: tuple[list[Track], float] | None = None
        for dues in self._dues:
            alignments = list(map(align, histories, values, dues))
            bits = self._bits(histories, values, alignments)
            if bits < enough and self._view.kind is Kind.ONE:
                continue
            parts = (
                self._runs,
                self._stretches,
                self._surprises,
                values,
                dues,
                histories,
                alignments,
            )
            tracks = [Track(reading, *each) for each in zip(*parts, strict=True)]
            if counts_near_misses := bits < enough:
                bits += sum(map(_near_miss, tracks))
            if bits >= enough and (best is None or bits > best[1]):
                bits -= self._by_chance(tracks, counts_near_misses)
            if bits >= enough and (best is None or bits > best[1]):
                best = tracks, bits
        return best and (_with_usual_values(best[0]), best[1])

    def _by_chance(self, tracks: list[Track], counts_near_misses: bool) -> float:
        """The best that it does when each history is set against another input's true run."""
        best, values = 0.0, [track.values for track in tracks]
        for shift in range(1, min(1 + _DECOYS, len(tracks))):
            histories = [track.history for track in tracks[shift:] + tracks[:shift]]
            decoys = [
                replace(track, history=history, alignment=align(history, track.values, track.due))
                for track, history in zip(tracks, histories, strict=True)
            ]
            bits = self._bits(histories, values, [each.alignment for each in decoys])
            best = max(best, bits + (sum(map(_near_miss, decoys)) if counts_near_misses else 0))
        return best

    def _bits(
        self,
        histories: Sequence[History],
        values: Sequence[Sequence[Rows]],
        alignments: Sequence[Alignment],
    ) -> float:
        """What it gets right, less what it takes to say where it goes wrong."""
        bits, held, missed = 0.0, 0, 0
        for at, alignment in enumerate(alignments):
            missed += alignment.missed is not None
            if alignment.held:
                bits, held = bits + alignment.bits(self._surprises[at]), held + len(alignment.held)
                has_moved = alignment.missed is None and len(values[at]) > 1
                if has_moved and histories[at].values[-1] == values[at][-1]:
                    bits += log2(len(alignments) / self._ends[self._stretches[at][-1].value])
        return bits - log2(comb(held + missed, missed))


def _with_usual_values(tracks: Sequence[Track]) -> list[Track]:
    """Values of other phases are due too, if the reading is seen to hold those of their kind.

    Otherwise a wrong run could pass over one, and seem right again when it meets a later value.
    """
    seen = [
        (track, at)
        for track in tracks
        if track.alignment.held
        for at in range(not track.is_of_a_choice, (track.latest[0] or 0) + 1)
    ]

    def held_mostly(kind_of: Callable[[Track, int], object], least: int) -> set[object]:
        held = Counter(kind_of(t, at) for t, at in seen if at in t.alignment.held)
        reached = Counter(starmap(kind_of, seen))
        return {
            kind for kind, count in held.items() if count >= least and 2 * count > reached[kind]
        }

    passed = {_timing(t, at) for t, at in seen if t.run.is_right and at not in t.alignment.held}
    usual = held_mostly(_timing, _ENOUGH_SIGHTINGS) - passed
    # A run may end in any phase, so its last value needs less evidence.
    endings = held_mostly(Track.kind_of, 1)
    starts = sum(t.history.find(t.values[0]) is not None for t in tracks if not t.is_of_a_choice)
    is_anchored = 2 * starts > len(tracks)
    # If it never gets into a second turn, a later phase may be wrong every time.
    is_stuck = is_anchored and all(t.run.truth.turn(t.stretches[at].first) <= 1 for t, at in seen)
    found = []
    for track in tracks:
        later = range(not track.is_of_a_choice, len(track.values))
        more = {at for at in later if _timing(track, at) in usual}
        more |= {at for at in later[-1:] if is_stuck or track.kind_of(at) in endings}
        due = sorted(more.union(track.due))
        alignment = align(track.history, track.values, due, is_anchored=is_anchored)
        found.append(replace(track, due=due, alignment=alignment))
    return found


def _timing(track: Track, stretch: int) -> str | None:
    """The phase that makes a value. None if it lasts to the end of its turn, whichever made it."""
    phase, lasts = track.kind_of(stretch)
    return None if lasts else phase


def _near_miss(track: Track) -> float:
    """Credit for a first change that a board or some actors make for the most part."""
    (stretch, index), missed = track.latest, track.alignment.missed
    # Nearly every list is empty at some time, so holding that value marks none of them out.
    if stretch is None or missed is None or not track.values[stretch]:
        return 0
    kind, bits = track.reading.view.kind, 0.0
    after = set(filter(None, track.history.values[index + 1 :]))
    for later in range(stretch + 1, missed + 1):
        if whole := len(edits(kind, track.values[stretch], track.values[later])):
            left = min((len(edits(kind, v, track.values[later])) for v in after), default=whole)
            bits = max(bits, track.surprise[later] * (1 - left / whole) * (2 * left < whole))
    return bits
