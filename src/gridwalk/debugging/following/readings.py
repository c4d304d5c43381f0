"""A claim that some variables hold a view, in the program's own coding."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from gridwalk.debugging.following.selections import Rows, Selection
from gridwalk.debugging.following.values import Source, in_order
from gridwalk.debugging.following.views import Column, Kind, View
from gridwalk.debugging.following.watched import History, Watched
from gridwalk.programs.trace import Value, Variable


class Code(NamedTuple):
    """How the program writes one of the view's columns."""

    column: int
    offset: int = 0
    labels: tuple[tuple[int, Any], ...] = ()
    """True values, each with what the program has in its place."""


@dataclass(frozen=True)
class Reading:
    view: View
    selection: Selection
    codes: tuple[Code, ...]
    """One for each of the selection's columns. A board has one for all its cells."""

    @property
    def sources(self) -> tuple[Source, ...]:
        return self.selection.sources

    @property
    def variables(self) -> tuple[Variable, ...]:
        return tuple(dict.fromkeys(source.variable for source in self.sources))

    @property
    def columns(self) -> list[Column]:
        return [self.view.columns[code.column] for code in self.codes]

    def history(self, run: Watched) -> History:
        return run.history(self.selection, run.truth.shape(self.view))

    def held(self, run: Watched, tick: int) -> list[Value]:
        """What each source holds once that tick's line has run."""
        return [run.of(source).at(tick) for source in self.sources]

    def encode(self, true: Rows) -> Rows:
        """What the selection should give for a true value."""
        if self.view.kind is Kind.BOARD:
            labels = self._labels[0]
            return tuple(tuple(labels.get(v, v) for v in row) for row in true) if labels else true
        codes = list(zip(self.codes, self._labels, strict=True))
        return in_order(
            [
                tuple([labels.get(row[at], row[at] + offset) for (at, offset, _), labels in codes])
                for row in true
            ]
        )

    def meaning(self, row: tuple[Any, ...]) -> Any:
        """The heading that one held row stands for. None if it stands for none."""
        labels = self.view.columns[0].labels
        return next((v for i, v in enumerate(labels) if self.encode(((i,),)) == (row,)), None)

    def cell(self, row: tuple[Any, ...]) -> tuple[Any, ...] | None:
        """The row and column that a held row names first, as the program counts them."""
        held = {code.column: value for code, value in zip(self.codes, row, strict=False)}
        has_cell = [column.axis for column in self.view.columns[:2]] == [0, 1]
        return (held[0], held[1]) if has_cell else None

    @cached_property
    def _labels(self) -> list[dict[int, Any]]:
        return [dict(code.labels) for code in self.codes]
