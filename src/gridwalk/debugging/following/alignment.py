"""Find a view's true values, in order, among those that a reading takes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import log2
from typing import Any, NamedTuple

from gridwalk.debugging.following.selections import Rows
from gridwalk.debugging.following.truth import Truth
from gridwalk.debugging.following.values import in_order
from gridwalk.debugging.following.views import Kind, View, edits
from gridwalk.debugging.following.watched import History

ENOUGH_BITS = 16
"""By how much a reading must beat chance. docs/debug.md says how this is checked."""


class Stretch(NamedTuple):
    """The steps through which a view keeps one value."""

    first: int
    last: int
    value: Rows
    """With all of the view's columns, as they are at the first step."""
    edits: Sequence[Any]


def stretches(truth: Truth, view: View, columns: Sequence[int]) -> list[Stretch]:
    """Only `columns` count as a change."""
    found: list[Stretch] = []
    before: Rows | None = None
    is_partial = len(columns) < len(view.columns)
    for step, value in enumerate(truth.values(view)):
        if value is None:
            continue
        now = in_order([tuple(row[at] for at in columns) for row in value]) if is_partial else value
        if now == before:
            found[-1] = found[-1]._replace(last=step)
        else:
            found.append(Stretch(step, step, value, _edits(view, before, now)))
        before = now
    return found


def _edits(view: View, old: Rows | None, new: Rows) -> list[Any]:
    if old is None or view.kind is not Kind.ONE:
        return [new] if old is None else edits(view.kind, old, new)
    # A step of a counter or a walker is as easy to guess wherever it is made.
    steps = tuple(now - was for was, now in zip(old[0], new[0], strict=True))
    return [steps[0] % len(labels) if (labels := view.columns[0].labels) else steps]


def surprises(runs: Sequence[Sequence[Stretch]]) -> list[list[float]]:
    """For each stretch, how many bits it takes to guess its value from those of all the runs."""
    counts = Counter(edit for run in runs for each in run if each.first for edit in each.edits)
    total = counts.total()
    return [
        [
            sum(log2(total / counts[edit]) for edit in each.edits) if each.first else 0
            for each in run
        ]
        for run in runs
    ]


def due_after(truth: Truth, found: Sequence[Stretch], phase: str) -> list[int]:
    """The stretches that a program holds if it shows its state only after that phase."""
    is_last = phase == truth.rules.phases[-1]
    return [
        index
        for index, each in enumerate(found)
        if each.first
        and (
            (is_last and each.last == truth.last)
            or any(step.phase == phase for step in truth.steps[each.first : each.last + 1])
        )
    ]


@dataclass(frozen=True)
class Alignment:
    held: Mapping[int, int]
    """For each stretch that was found, in order, its index in the history."""
    missed: int | None
    """The first stretch that was due and was not found."""

    def bits(self, surprise: Sequence[float]) -> float:
        """How unlikely it is by chance. A value that is one of many tried says less."""
        places = pairwise([-1, *self.held.values()])
        return sum(
            surprise[stretch] - log2(index - before)
            for stretch, (before, index) in zip(self.held, places, strict=True)
            if surprise[stretch] or before >= 0
        )


def align(
    history: History, values: Sequence[Rows], due: Sequence[int], *, is_anchored: bool = False
) -> Alignment:
    """The longest prefix of the due values. The others are found where they fit in between.

    If it `is_anchored`, nothing counts before the start, such as a list that is half read.
    """
    best = _prefix(history, values, due, {})
    if values and 0 not in due[:1] and (start := history.find(values[0])) is not None:
        anchored = _prefix(history, values, due, {0: start})
        best = anchored if is_anchored or len(anchored.held) > len(best.held) else best
    if not best.held or len(best.held) == len(values):
        return best
    held: dict[int, int] = {}
    bounds, at = iter([*best.held.items(), (best.missed or len(values), len(history.values))]), 0
    stretch = 0
    for fixed, index in bounds:
        for between in range(stretch, fixed):
            if (found := history.find(values[between], at)) is not None and found < index:
                held[between], at = found, found + 1
        if fixed in best.held:
            held[fixed], at, stretch = index, index + 1, fixed + 1
    return Alignment(held, best.missed)


def _prefix(
    history: History, values: Sequence[Rows], due: Sequence[int], held: dict[int, int]
) -> Alignment:
    latest, at = (0, held[0]) if held else (None, -1)
    for stretch in due:
        if latest is not None and values[stretch] == values[latest]:
            # It went away and came back within a turn, which the program need not show.
            continue
        if (found := history.find(values[stretch], at + 1)) is None:
            return Alignment(held, stretch)
        held[stretch] = at = found
        latest = stretch
    return Alignment(held, None)
