"""A declared format as the reads that a program makes, in terms that every language has."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from typing import Literal

from gridwalk.kit.formats.blocks import Block, Line, Rows, Table, Values
from gridwalk.kit.formats.format import Format, Guarantee
from gridwalk.kit.formats.items import Code, Int, Item, Letter, Place, String, Word, evaluate

_LARGEST_INT = 2**31 - 1
_SMALL_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,8}")
_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%"}


@dataclass(frozen=True)
class Variable:
    name: str
    longest: int = 0
    """The bytes of a text, or 0 for a number."""
    largest: int = 0
    """How far from zero a number can be, where that may matter."""

    @property
    def kind(self) -> Literal["int", "long", "text"]:
        return "text" if self.longest else "long" if self.largest > _LARGEST_INT else "int"


@dataclass(frozen=True)
class Size:
    code: str
    """An expression over earlier variables. Only its `//` differs between the languages."""
    least: int
    most: int
    uses: tuple[str, ...]


@dataclass(frozen=True)
class Read:
    shape: Literal["line", "list", "records", "grid", "letters", "letter-grid"]
    name: str
    variables: tuple[Variable, ...]
    sizes: tuple[Size, ...] = ()
    is_one_line: bool = False
    first_cell: int | None = None
    """What rows and columns count from, if it holds a place."""
    record: str = ""
    """A name for the type of its records."""


@dataclass(frozen=True)
class Plan:
    reads: tuple[Read, ...]
    is_whole: bool
    """False if the format goes on in a way that is known only to the problem's own code."""


class _UnknownError(Exception):
    """A part of the format that a problem has defined for itself."""


def plan(format: Format | None, reserved: Collection[str]) -> Plan:
    """No variable gets a name in `reserved`."""
    planner, reads = _Planner(reserved), []
    try:
        for block in format.blocks if format else ():
            if not isinstance(block, Guarantee):
                reads.append(planner.read(block))
    except _UnknownError:
        return Plan(tuple(reads), is_whole=False)
    return Plan(tuple(reads), is_whole=format is not None)


def _is_written_as(part: Block | Item, kind: type[Block | Item]) -> bool:
    """A subclass may accept fewer inputs and still look the same."""
    return isinstance(part, kind) and type(part).write is kind.write


class _Planner:
    def __init__(self, reserved: Collection[str]) -> None:
        self._reserved, self._taken = reserved, set(reserved)
        self._numbers: dict[str, tuple[str, Int]] = {}

    def read(self, block: Block) -> Read:
        places = (item.first for item in block.items.values() if isinstance(item, Place))
        first = next(places, None)
        if isinstance(block, Line) and _is_written_as(block, Line):
            return Read("line", "", tuple(self._line(block.items)), first_cell=first)
        if isinstance(block, Table) and _is_written_as(block, Table):
            sides, name = tuple(map(self._size, block.sides)), _fresh(block.name, self._taken)
            cell = tuple(_variables("cell", block.item, set()))
            return Read("letter-grid" if cell[0].kind == "text" else "grid", name, cell, sides)
        if isinstance(block, Rows) and _is_written_as(block, Rows):
            items, is_one_line = block.items, False
        elif isinstance(block, Values) and _is_written_as(block, Values):
            items, is_one_line = {"cell": next(iter(block.items.values()))}, True
        else:
            raise _UnknownError
        count, name = self._size(block.count), _fresh(block.name, self._taken)
        if is_one_line and isinstance(items["cell"], Letter):
            return Read("letters", name, (), (count,))
        # A field belongs to its record, so it may share a name with a variable.
        taken = {*self._reserved, name}
        if len(items) == 1 and first is not None:  # `apples[0].row`, not `apples[0].apple_row`
            items = {"cell": next(iter(items.values()))}
        fields = [each for key, item in items.items() for each in _variables(key, item, taken)]
        if len(fields) == 1:
            return Read("list", name, tuple(fields), (count,), is_one_line)
        record = _fresh(name.title().replace("_", "").removesuffix("s") or "Entry", self._taken)
        return Read("records", name, tuple(fields), (count,), is_one_line, first, record)

    def _line(self, items: Mapping[str, Item]) -> Iterator[Variable]:
        for key, item in items.items():
            for variable in _variables(key, item, self._taken):
                if isinstance(item, Int):
                    self._numbers[key] = variable.name, item
                yield variable

    def _size(self, bound: int | str) -> Size:
        tree = ast.parse(str(bound), mode="eval").body
        code = self._code(tree)
        keys = sorted({node.id for node in ast.walk(tree) if isinstance(node, ast.Name)})
        fields = [self._numbers[key][1].field for key in keys]
        corners = product(*((field.low, field.high) for field in fields))
        values = [evaluate(bound, dict(zip(keys, corner, strict=True))) for corner in corners]
        return Size(code, min(values), max(values), tuple(self._numbers[key][0] for key in keys))

    def _code(self, node: ast.expr) -> str:
        match node:
            case ast.Constant(int(value)):
                return str(value)
            case ast.Name(key) if key in self._numbers:
                return self._numbers[key][0]
            case ast.BinOp(ast.Constant(2), ast.Pow(), power):
                return f"1 << {self._operand(power)}"
            case ast.BinOp(base, ast.Pow(), ast.Constant(2)):
                return f"{self._operand(base)} * {self._operand(base)}"
            case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
                return f"{self._operand(left)} {_OPERATORS[type(operator)]} {self._operand(right)}"
        raise _UnknownError

    def _operand(self, node: ast.expr) -> str:
        return f"({self._code(node)})" if isinstance(node, ast.BinOp) else self._code(node)


def _variables(key: str, item: Item, taken: set[str]) -> Iterator[Variable]:
    if _is_written_as(item, Place):
        for axis in ("row", "column"):
            yield Variable(_fresh(axis if key == "cell" else f"{key}_{axis}", taken))
    elif _is_written_as(item, Code):
        yield Variable(_fresh(key, taken))
    elif not _is_written_as(item, Item):
        raise _UnknownError
    elif isinstance(item, Int):
        yield Variable(_fresh(key, taken), largest=max(-item.field.low, item.field.high))
    elif isinstance(item, Word) and all(map(_SMALL_NUMBER.fullmatch, item.options({}))):
        yield Variable(_fresh(key, taken))
    elif isinstance(item, Word | Letter):
        longest = max(len(word.encode()) for word in item.options({}))
        yield Variable(_fresh(key, taken), longest)
    elif isinstance(item, String):
        yield Variable(_fresh(key, taken), item.lengths[-1])
    else:
        raise _UnknownError


def _fresh(wanted: str, taken: set[str]) -> str:
    """A name that every language takes, and that is not in use."""
    name = re.sub(r"\W", "_", wanted, flags=re.ASCII)
    name = name if name[:1].isalpha() else f"value{name.strip('_')}"
    while name in taken:
        name += "_"
    taken.add(name)
    return name
