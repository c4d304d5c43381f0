"""What a program's variables were read as, in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gridwalk.debugging.following.readings import Reading
from gridwalk.debugging.following.selections import FlatIndex, Marked, Records, Rows, Window
from gridwalk.debugging.following.truth import Truth
from gridwalk.debugging.following.values import LENGTH
from gridwalk.debugging.following.views import Column, Kind, View
from gridwalk.kit.boards.tiles import word_for
from gridwalk.reports.values import spelt
from gridwalk.text import Text, join, printable, tr

_AND = tr("{most} and {last}")
_WITH_NOTES = tr("{view} ({notes})")
_READ_AS = tr("{name} as the {view}")
_ROW, _COLUMN = tr("row"), tr("column")
_FROM_ONE = tr("counted from 1")
_FROM_ZERO = tr("counted from 0")
_PLUS_ONE = tr("plus 1")
_TRANSPOSED = tr("column first")
_MARKED = tr("the cells that hold {mark}")
_FLAT = tr("row × {width} + column")
_LENGTHS = tr("the length of each cell's list")
_FIELD = tr("each cell's {part}")
_LABEL = tr("{held} for {true}")
_MEANS = tr("{code} ({heading})")
_SIDES = {
    "top": tr("top face"),
    "bottom": tr("bottom face"),
    "north": tr("north face"),
    "south": tr("south face"),
    "east": tr("east face"),
    "west": tr("west face"),
}


def name_of(readings: Sequence[Reading], language: str | None) -> str:
    names = [source.spelt(language) for each in readings for source in each.sources]
    return printable(f"`{names[0]}`" if len(names) == 1 else f"`({', '.join(names)})`")


def view_words(truth: Truth, view: View) -> Text:
    words = truth.prose.word("Views", view.name)
    if view.is_number and view.part in _SIDES:
        return _SIDES[view.part]
    return words + Text(f", {view.part}") if view.part else words


def read_as(reading: Reading, truth: Truth) -> Text:
    """The view, with whatever sets the program's coding apart from the plainest one."""
    view, notes = view_words(truth, reading.view), [n for n in _notes(reading, truth) if n.en]
    return _WITH_NOTES.format(view=view, notes=join("; ", notes)) if notes else view


def readings_words(readings: Sequence[Reading], truth: Truth, language: str | None) -> Text:
    named = {(name_of([each], language), each.view): each for each in reversed(readings)}
    return listed(
        [
            _READ_AS.format(name=name, view=read_as(each, truth))
            for (name, _), each in reversed(named.items())
        ]
    )


def value_words(reading: Reading, rows: Rows) -> Text:
    """Of a single row, with the heading that it stands for."""
    (row,) = rows
    code = Text(printable(spelt(row if len(row) > 1 else row[0])))
    meaning = reading.meaning(row)
    return _MEANS.format(code=code, heading=word_for(meaning)) if meaning else code


def listed(parts: Sequence[Text]) -> Text:
    *most, last = parts
    return _AND.format(most=join(", ", most), last=last) if most else last


def _notes(reading: Reading, truth: Truth) -> Iterator[Text]:
    selection, view = reading.selection, reading.view
    if isinstance(selection, Marked):
        yield _MARKED.format(mark=printable(spelt(selection.mark)))
        selection = selection.window
    if isinstance(selection, Window):
        if selection.inner == (LENGTH,):
            yield _LENGTHS
        elif selection.inner:
            (part,) = selection.inner
            yield _FIELD.format(part=printable(part) if isinstance(part, str) else f"[{part}]")
        if selection.is_transposed:
            yield _TRANSPOSED
    if isinstance(selection, FlatIndex | Records) and selection.margin is not None:
        yield _FLAT.format(width=truth.shape(view)[1] + selection.margin)
    elif isinstance(selection, Records) and (not view.is_cells or reading.codes[0].column):
        yield join(", ", list(_column_names(reading.columns, truth)))
    if any(code.offset for code in reading.codes):
        yield _PLUS_ONE if view.is_number else _FROM_ONE
    elif truth.first_index and _counts_from_zero(reading):
        yield _FROM_ZERO  # The true run's events, in the same paragraph, count from 1.
    if view.kind is Kind.BOARD and (labels := reading.codes[0].labels):
        yield join(", ", [_LABEL.format(true=t, held=printable(spelt(h))) for t, h in labels])


def _column_names(columns: Sequence[Column], truth: Truth) -> Iterator[Text]:
    has_two_cells = len({each.name for each in columns if each.axis is not None}) > 1
    for name, axis, _ in columns:
        word = truth.prose.word("Words", name)
        if axis is None:
            yield word
        else:
            yield join(" ", [*[word] * has_two_cells, (_ROW, _COLUMN)[axis]])


def _counts_from_zero(reading: Reading) -> bool:
    if isinstance(reading.selection, Window):
        return reading.selection.corner == (0, 0)
    return any(each.axis is not None for each in reading.columns)
