"""A shape in a few plain lines, and what an input has that the samples have not."""

from __future__ import annotations

from collections.abc import Iterator

from gridwalk.kit.formats.blocks import Table
from gridwalk.kit.formats.format import values_of
from gridwalk.kit.formats.items import Int, Item, Letter, Place, String, spell
from gridwalk.kit.inferring.columns import Column
from gridwalk.kit.inferring.layouts import Kind, Part
from gridwalk.kit.inferring.ranges import Reach
from gridwalk.kit.inferring.shape import Input, Shape, items_of
from gridwalk.text import Text, join, tr

_MOST_LISTED = 6

_COUNTED = tr("a line with the number of cases, and then in each case:")
_ENDED = tr("cases, until the line `{line}`. In each:")
_TO_THE_END = tr("cases, until the input ends. In each:")
_PARTS = {
    Kind.LINE: tr("a line: {values}"),
    Kind.LIST: tr("a line of {width} values: {values}"),
    Kind.ROWS: tr("{height} lines, each: {values}"),
    Kind.TABLE: tr("{height} lines of {width} values: {values}"),
    Kind.PHRASES: tr("{height} lines such as {values}"),
}
_EMPTY_LINE = tr("an empty line")
_RANGE = tr("{low} to {high}")
_CELL = tr("a row and a column")
_PAIR = tr("a pair, up to {first} and {second}")
_STRING = tr("a string of the letters {letters}")
_BORDER = tr("the border is all {symbol}")
_NAMED = tr("{name} is {value} (seen: {seen})")
_UNSEEN = tr("a value is {value} (seen there: {seen})")
_BROKEN = tr("this does not hold: {trait}")


def describe(shape: Shape) -> Iterator[Text]:
    layout, blocks = shape.layout, shape.formats[Reach.SAMPLES].blocks
    if layout.has_several_cases:
        ended = _ENDED.format(line=" ".join(layout.last_line))
        yield _COUNTED if layout.has_count else ended if layout.last_line else _TO_THE_END
    for index, (part, block) in enumerate(zip(layout.parts, blocks, strict=True)):
        columns = zip(shape.samples.columns[index], block.items.values(), strict=True)
        values = join(", ", [_column(part, column, item) for column, item in columns])
        sizes = {"height": spell(part.height), "width": spell(part.width)}
        yield _PARTS[part.kind].format(values=values, **sizes) if block.items else _EMPTY_LINE
        kept = [trait.words for trait in shape.kept(Reach.LONGER) if shape.traits[trait] == index]
        if isinstance(block, Table) and block.border is not None:
            item = block.item
            symbol = (
                f"'{item.alphabet[block.border]}'" if isinstance(item, Letter) else block.border
            )
            kept.insert(0, _BORDER.format(symbol=symbol))
        yield from (Text("  - ") + words for words in {each.en: each for each in kept}.values())


def beyond_the_samples(shape: Shape, made: Input) -> list[Text]:
    found: dict[object, Text] = {}
    for known in map(values_of, made.cases):
        blocks = zip(shape.formats[Reach.SAMPLES].blocks, shape.samples.columns, strict=True)
        for block, columns in blocks:
            for column, (key, item, values) in zip(columns, items_of(block, known), strict=True):
                seen = column.numbers if isinstance(item, Int) else []
                for value in values if seen else ():
                    if not min(seen) <= value <= max(seen):
                        words = _NAMED if column in shape.samples.header else _UNSEEN
                        found[key] = words.format(name=key, value=value, seen=_range(column))
        broken = (trait for trait in shape.traits if not trait.holds(known))
        found |= {t: _BROKEN.format(trait=t.words) for t in broken if t.until >= Reach.LONGER}
    return list(found.values())


def _column(part: Part, column: Column, item: Item) -> Text:
    if isinstance(item, Place):
        is_on_a_table = column.pairing and column.pairing.table is not None
        first, second = (spell(side if item.first else f"{side} - 1") for side in item.sides)
        return _CELL if is_on_a_table else _PAIR.format(first=first, second=second)
    if isinstance(item, Int):
        return (
            Text(f"{column.key} (") + _range(column) + Text(")") if part.names else _range(column)
        )
    if isinstance(item, String):
        return _STRING.format(letters="".join(item.letters))
    words = [f"'{word}'" for word in dict.fromkeys(column.words)]
    return Text("/".join(words[:_MOST_LISTED] + ["..."] * (len(words) > _MOST_LISTED)))


def _range(column: Column) -> Text:
    low, high = min(column.numbers), max(column.numbers)
    return Text(str(low)) if low == high else _RANGE.format(low=low, high=high)
