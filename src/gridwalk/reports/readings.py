"""What a program's variables were read as, in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from gridwalk.debugging.following.readings import Reading
from gridwalk.debugging.following.selections import FlatIndex, Marked, Records, Rows, Window
from gridwalk.debugging.following.truth import Truth
from gridwalk.debugging.following.values import LENGTH
from gridwalk.debugging.following.views import Kind, View
from gridwalk.kit.boards.tiles import word_for
from gridwalk.reports.values import spelt
from gridwalk.text import Text, join, printable

_AND = Text("{most} and {last}", "{most}, {last}")
_WITH_NOTES = Text("{view} ({notes})", "{view}({notes})")
_READ_AS = Text("{name} as the {view}", "{name} = {view}")
_ROW, _COLUMN = Text("row", "행"), Text("column", "열")
_FROM_ONE = Text("counted from 1", "1부터 셈")
_PLUS_ONE = Text("plus 1", "1을 더한 값")
_TRANSPOSED = Text("column first", "열이 먼저")
_MARKED = Text("the cells that hold {mark}", "값이 {mark}인 칸들")
_FLAT = Text("row × {width} + column", "행 × {width} + 열")
_LENGTHS = Text("the length of each cell's list", "칸마다의 목록 길이")
_FIELD = Text("each cell's {part}", "칸마다의 {part}")
_LABEL = Text("{held} for {true}", "{true} → {held}")
_MEANS = Text("{code} ({heading})", "{code}({heading})")
_SIDES = {
    "top": Text("top face", "윗면"),
    "bottom": Text("bottom face", "아랫면"),
    "north": Text("north face", "북쪽 면"),
    "south": Text("south face", "남쪽 면"),
    "east": Text("east face", "동쪽 면"),
    "west": Text("west face", "서쪽 면"),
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
    view, notes = view_words(truth, reading.view), list(_notes(reading, truth))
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
        axes = (_ROW, _COLUMN)
        yield join(
            ", ", [Text(c.name) if c.axis is None else axes[c.axis] for c in reading.columns]
        )
    if any(code.offset for code in reading.codes):
        yield _PLUS_ONE if view.is_number else _FROM_ONE
    if view.kind is Kind.BOARD and (labels := reading.codes[0].labels):
        yield join(", ", [_LABEL.format(true=t, held=printable(spelt(h))) for t, h in labels])
