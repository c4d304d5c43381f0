"""A wrong run may still come upon a true value: too late, or by a way round."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise

from gridwalk.debugging.following.tracks import Track
from gridwalk.debugging.following.views import Kind


def without_coincidences(tracks: Sequence[Track], others: Sequence[Sequence[Track]]) -> Track:
    """The first of a reading's tracks, cut where it does what its clean ones never do."""
    track, view = tracks[0], tracks[0].reading.view
    if not track.fault:
        return track
    clean = [at for at, t in enumerate(tracks) if at and (not t.fault or t.is_harmless)]
    suspects: list[int] = []
    if clean and not any(any(_roundabout(tracks[at])) for at in clean):
        suspects += _roundabout(track)
    # Any counter passes through a count's true values, so a count keeps no time.
    for other in (
        o for o in others if o[0].reading.view != view and not o[0].reading.view.is_number
    ):
        pairs = [(tracks[at], other[at]) for at in clean]
        if keeps_time(other, tracks) and not any(any(_late(*pair)) for pair in pairs):
            suspects += _late(track, other[0])
    return track.cut_at(min(suspects)) if suspects else track


def keeps_time(clock: Sequence[Track], tracks: Sequence[Track]) -> bool:
    """Whether the two readings are seen to change by turns.

    A path that is worked out beforehand says nothing of how far the board has got.
    """
    for one, track in zip(clock, tracks, strict=True):
        ticks = [tick for tick, step in one.progress() if step]
        if ticks and any(ticks[0] < tick < ticks[-1] for tick in track.history.ticks):
            return True
    return False


def is_worked_out_afterwards(tracks: Sequence[Track], others: Sequence[Sequence[Track]]) -> bool:
    """A sum that is made at the end passes through earlier turns' counts on its way."""
    moving = [at for at, track in enumerate(tracks) if any(step for _, step in track.progress())]
    return tracks[0].reading.view.is_number and any(
        2 * sum(any(_late(tracks[at], other[at])) for at in moving) > len(moving)
        for other in others
        if not other[0].reading.view.is_number
    )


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
