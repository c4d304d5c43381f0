"""Readings that are worth a test. Proposing may be bold, since most are thrown out."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, groupby, islice, product
from typing import Any

from gridwalk.debugging.following.readings import Code, Reading
from gridwalk.debugging.following.selections import (
    FlatIndex,
    Leaves,
    Marked,
    Records,
    Rows,
    Window,
    cells_with,
)
from gridwalk.debugging.following.values import LENGTH, Source, entries, is_container, paths
from gridwalk.debugging.following.views import Kind, View
from gridwalk.debugging.following.watched import Watched
from gridwalk.kit.boards import Heading
from gridwalk.programs.trace import Items, Record, Value, Variable
from gridwalk.programs.twin_names import are_twin_names

# These bound the work. None of them decides what is believed.
_ANCHORS, _SAMPLES, _GLIMPSE, _FAVOURITES = 4, 3, 400, 3
_OFFSETS, _MARGINS = (0, 1), (0, 1, 2)
_LAYOUTS = ((1, False), (1, True), (2, True), (3, True))

Targets = Mapping[Watched, Sequence[Rows]]
"""The true values of one view in each run."""


class Proposer:
    def __init__(self, runs: Sequence[Watched]) -> None:
        self._runs = runs
        samples: dict[Variable, list[Value]] = defaultdict(list)
        for run in runs:
            for variable, history in run.variables.items():
                samples[variable] += history.values[:: -(1 + len(history.values) // _SAMPLES)]
        self._leaves: list[Source] = []
        self._containers: dict[Source, Sequence[Value]] = {}
        for variable, values in samples.items():
            for path, found in paths(values):
                source = Source(variable, path)
                if not any(len(run.of(source).values) > 1 for run in runs):
                    continue
                if not any(map(is_container, found)):
                    self._leaves.append(source)
                elif not any(isinstance(part, int) for part in path):
                    self._containers[source] = found

    def readings(self, view: View, targets: Targets) -> Iterator[Reading]:
        if view.kind is Kind.ONE:
            if view.columns[0].labels:
                return self._headings(view, targets)
            return self._cells(view) if view.is_cells else self._numbers(view)
        # Even a very wrong program reads its input rightly, and that is most of what is varied.
        ranked = sorted(targets, key=lambda run: (-_variety(targets[run]), len(run.trace.writes)))
        anchors = {run: targets[run] for run in ranked[:_ANCHORS]}
        if view.kind is Kind.BOARD:
            return self._boards(view, anchors)
        # Marks that begin empty are a search's `visited`, which passes through a chosen group.
        has_start = any(values and values[0] for values in targets.values())
        if view.is_cells and not has_start:
            return self._records(view, anchors, [each for each in _LAYOUTS if each[0] == 1])
        marked = self._marked(view, anchors) if view.is_cells else ()
        return chain(self._records(view, anchors, _LAYOUTS), marked)

    def _numbers(self, view: View) -> Iterator[Reading]:
        for source, offset in product(self._leaves, (0,) if view.part else _OFFSETS):
            yield Reading(view, Leaves((source,)), (Code(0, offset),))

    def _cells(self, view: View) -> Iterator[Reading]:
        for offset in _OFFSETS:
            codes = Code(0, offset), Code(1, offset)
            for pair in self._pairs:
                yield Reading(view, Leaves(pair), codes)
                yield Reading(view, Leaves(pair[::-1]), codes)
            for source, margin in product(self._leaves, _MARGINS[offset:][: offset + 1]):
                if LENGTH not in source.path:
                    yield Reading(view, FlatIndex((source,), margin), codes)

    @cached_property
    def _pairs(self) -> list[tuple[Source, Source]]:
        """Neighbours in one record, twins by name, and variables that one line sets first."""
        born: dict[Variable, int] = {}
        for run in self._runs:
            born |= {v: run.line(each.ticks[0]) for v, each in run.variables.items() if each.ticks}
        found = []
        leaves = [each for each in self._leaves if LENGTH not in each.path]
        for at, one in enumerate(leaves):
            for distance, other in enumerate(leaves[at + 1 :]):
                first, second = one.variable, other.variable
                if first.scope != second.scope or one.path[:-1] != other.path[:-1]:
                    continue
                if first == second:
                    ends = one.path[-1:] + other.path[-1:]
                    is_pair = not distance or are_twin_names(*map(str, ends))
                else:
                    is_pair = not (one.path or other.path) and (
                        are_twin_names(first.name, second.name)
                        or (not distance and born.get(first) == born.get(second))
                    )
                if is_pair:
                    found.append((one, other))
        return found

    def _headings(self, view: View, targets: Targets) -> Iterator[Reading]:
        labels = view.columns[0].labels
        count = len(labels)
        for source in self._leaves:
            selection = Leaves((source,))
            histories = {run: run.history(selection, run.truth.shape(view)) for run in targets}
            held = {rows[0][0] for each in histories.values() for rows in each.values if rows}
            if len(held) > 2 * count:
                continue
            votes: Counter[tuple[int, Any]] = Counter()
            for run, history in histories.items():
                # A declaration may give it a zero before the input does.
                for values in (history.values, history.values[1:]):
                    pairs = zip(targets[run], values, strict=False)
                    votes.update((true[0][0], rows[0][0]) for true, rows in pairs if rows)
            numberings = [
                tuple((at, base + (first + way * at) % count) for at in range(count))
                for base, first, way in product(_OFFSETS, range(count), (1, -1))
            ]
            numberings.sort(key=lambda each: -sum(votes[pair] for pair in each))
            for each in dict.fromkeys([*numberings[:_FAVOURITES], _elected(votes)]):
                if len(each) == count:
                    yield Reading(view, selection, (Code(0, labels=each),))
        if isinstance(labels[0], Heading):
            vectors = [each.vector for each in labels if isinstance(each, Heading)]
            x, y, down = (
                Code(0, labels=tuple((at, sign * each[axis]) for at, each in enumerate(vectors)))
                for axis, sign in ((0, 1), (1, 1), (1, -1))
            )
            for pair, codes in product(self._pairs, ((down, x), (x, down), (x, y), (y, x))):
                yield Reading(view, Leaves(pair), codes)

    def _windows(self, corners: Iterable[tuple[int, int]], is_padded: bool) -> Iterator[Window]:
        for corner, (source, samples) in product(corners, self._containers.items()):
            for inner, is_transposed in product(_cell_parts(samples), (False, True)):
                yield Window((source,), corner, is_transposed, inner, is_padded)

    def _boards(self, view: View, anchors: Targets) -> Iterator[Reading]:
        """A board is known by which of its cells are alike, whatever marks they hold."""
        is_padded = any(len(run.truth.sizes(view)) > 1 for run in self._runs)
        patterns = {run: {_pattern(v): v for v in values} for run, values in anchors.items()}
        exact = {run: set(values) for run, values in anchors.items()}
        for window in self._windows(product(_OFFSETS, _OFFSETS), is_padded):
            votes: Counter[tuple[int, Any]] = Counter()
            is_seen = False
            for run in anchors:
                labels = set()
                for held in _glimpse(run, window, view):
                    is_seen |= held in exact[run]
                    true = held if held in exact[run] else patterns[run].get(_pattern(held))
                    pairs = set(zip(chain(*true), chain(*held), strict=True)) if true else set()
                    if 1 < len(pairs) < len(held) * len(held[0]):
                        labels |= pairs
                votes.update(labels)
            relabelled = tuple(each for each in _elected(votes) if each[0] != each[1])
            relabelled = tuple(each for each in relabelled if votes[each] > 1)
            if is_seen:
                yield Reading(view, window, (Code(0),))
            if relabelled:
                yield Reading(view, window, (Code(0, labels=relabelled),))

    def _marked(self, view: View, anchors: Targets) -> Iterator[Reading]:
        for window in self._windows([(at, at) for at in _OFFSETS], is_padded=False):
            votes: Counter[Value] = Counter()
            for run, values in anchors.items():
                true = set(filter(None, values))
                for held in _glimpse(run, window, view) if true else ():
                    marks = set(chain(*held))
                    votes.update(mark for mark in marks if cells_with(held, mark) in true)
            codes = Code(0, window.corner[0]), Code(1, window.corner[0])
            for mark, _ in votes.most_common(_FAVOURITES):
                yield Reading(view, Marked(window.sources, window, mark), codes)

    def _records(
        self, view: View, anchors: Targets, layouts: Sequence[tuple[int, bool]]
    ) -> Iterator[Reading]:
        columns = {run: _columns_of(view, values) for run, values in anchors.items()}
        for (source, samples), (depth, skips) in product(self._containers.items(), layouts):
            if not any(entries(each, depth) for each in samples):
                continue
            whole = Records((source,), depth, skips)
            votes: Counter[tuple[tuple[int, Code], ...]] = Counter()
            sightings = defaultdict(list)
            for run, values in anchors.items():
                for held in _glimpse(run, whole, view):
                    for index, chosen in _assignments(view, held, columns[run]):
                        votes[chosen] += len(held) * len(chosen) ** 2
                        sightings[chosen].append((values[index], held))
            for chosen, _ in votes.most_common(_FAVOURITES):
                labelled = _labelled(view, chosen, sightings[chosen])
                for each in dict.fromkeys([labelled, chosen]):
                    at, codes = zip(*sorted(each), strict=True)
                    yield Reading(view, Records((source,), depth, skips, at), codes)
            if view.is_cells and depth == 1 and not skips:
                for offset, margin in ((0, 0), (1, 1), (1, 2)):
                    flat = Records((source,), depth, skips, (-1,), margin)
                    reading = Reading(view, flat, (Code(0, offset), Code(1, offset)))
                    if any(_is_sighted(reading, run, values) for run, values in anchors.items()):
                        yield reading


def distinct(values: Iterable[Rows | None]) -> list[Rows]:
    return [value for value, _ in groupby(each for each in values if each is not None)]


def _variety(values: Sequence[Rows]) -> int:
    return len(set(chain(*values[:_SAMPLES])))


def _glimpse(run: Watched, selection: Window | Records, view: View) -> set[Rows]:
    """The first values that a selection takes."""
    shape = run.truth.shape(view)
    if isinstance(selection, Records):  # These are slow to take apart, and other views ask too.
        return set(filter(None, run.history(selection, shape).values[:_GLIMPSE]))
    values = run.of(selection.sources[0]).values[:_GLIMPSE]
    return {rows for value in values if (rows := selection.rows([value], shape))}


def _is_sighted(reading: Reading, run: Watched, values: Sequence[Rows]) -> bool:
    assert isinstance(reading.selection, Records)
    return not _glimpse(run, reading.selection, reading.view).isdisjoint(
        map(reading.encode, values)
    )


def _pattern(board: Rows) -> tuple[int, ...]:
    firsts: dict[Any, int] = {}
    return tuple(map(firsts.setdefault, chain(*board), range(len(board) * len(board[0]))))


def _cell_parts(samples: Sequence[Value]) -> list[tuple[Any, ...]]:
    """What a cell may show: itself, how much it holds, or one of its fields."""
    for value in samples:
        cells = [cell for row in _items(value) for cell in _items(row)]
        if record := next((cell for cell in cells if isinstance(cell, Record)), None):
            return [(name,) for name, _ in record.fields]
        if any(isinstance(cell, Items) for cell in cells):
            return [(LENGTH,), (0,), (-1,)]
    return [()]


def _items(value: Value) -> tuple[Value, ...]:
    return value.values if isinstance(value, Items) else ()


def _elected(votes: Counter[tuple[int, Any]]) -> tuple[tuple[int, Any], ...]:
    """The likeliest one-to-one labelling. In a tie a value stands for itself."""
    labels: dict[int, Any] = {}
    for true, held in sorted(votes, key=lambda pair: (-votes[pair], pair[0] != pair[1])):
        if true not in labels and held not in labels.values():
            labels[true] = held
    return tuple(sorted(labels.items()))


_Columns = Mapping[tuple[int, ...], Sequence[tuple[int, Code]]]
_Chosen = tuple[tuple[int, Code], ...]


def _columns_of(view: View, values: Sequence[Rows]) -> _Columns:
    """By a column's sorted values: the true value that has it, and under which code."""
    found = defaultdict(list)
    for index, rows in enumerate(values):
        for at, column in enumerate(zip(*rows, strict=True)):
            offsets = _OFFSETS if view.columns[at].axis is not None else (0,)
            for offset in () if view.columns[at].labels else offsets:
                found[tuple(sorted(v + offset for v in column))].append((index, Code(at, offset)))
    return found


def _assignments(view: View, held: Rows, columns: _Columns) -> Iterator[tuple[int, _Chosen]]:
    """The ways to take some held columns for those of one true value. A cell must be among them."""
    options: dict[int, dict[int, list[tuple[int, Code]]]] = defaultdict(lambda: defaultdict(list))
    for at, column in enumerate(zip(*held, strict=False)):
        if all(type(value) is int for value in column):
            for index, code in columns.get(tuple(sorted(column)), ()):
                options[index][code.column].append((at, code))
    needed = range(min(2, len(view.columns)))
    for index, by_column in options.items():
        if all(at in by_column for at in needed):
            for chosen in islice(product(*(by_column[at] for at in sorted(by_column))), _GLIMPSE):
                offsets = {c.offset for _, c in chosen if view.columns[c.column].axis is not None}
                if len(offsets) <= 1 and len({at for at, _ in chosen}) == len(chosen):
                    yield index, chosen


def _labelled(view: View, chosen: _Chosen, sightings: Sequence[tuple[Rows, Rows]]) -> _Chosen:
    """With the headings too, if another held column goes with them one to one."""
    for column, labels in enumerate(each.labels for each in view.columns):
        votes: dict[int, Counter[tuple[int, Any]]] = defaultdict(Counter)
        for true, held in sightings if labels else ():
            by_key = {tuple(row[at] for at, _ in chosen): row for row in held}
            for row in true:
                other = by_key.get(tuple(row[code.column] + code.offset for _, code in chosen), ())
                for at in set(range(len(other))) - {at for at, _ in chosen}:
                    votes[at][row[column], other[at]] += 1
        elected = {at: _elected(each) for at, each in votes.items()}
        if elected:
            at = max(elected, key=lambda at: sum(votes[at][pair] for pair in elected[at]))
            if numbering := _completed(elected[at], len(labels)):
                chosen += ((at, Code(column, labels=numbering)),)
    return chosen


def _completed(labels: tuple[tuple[int, Any], ...], count: int) -> tuple[tuple[int, Any], ...]:
    """A labelling that lacks some headings, if they can be filled in. Otherwise nothing."""
    if len(labels) == count:
        return labels
    for base, first, way in product(_OFFSETS, range(count), (1, -1)):
        numbering = tuple((at, base + (first + way * at) % count) for at in range(count))
        if set(labels) <= set(numbering):
            return numbering
    return ()
