"""A variable of a source, and a path from it to one of its cells or fields."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from tree_sitter import Node

from gridwalk.programs.trace import Variable


@dataclass(frozen=True)
class Declared:
    name: str
    scope: str = ""
    has_value: bool = True
    is_alias: bool = False
    """A change to it may be a change to another variable."""
    is_field: bool = False
    """It is part of `this`."""
    spelling: str = ""
    """How to refer to it, if not by its name."""
    shape: str = ""
    """Code that describes its type to the runtime."""

    @property
    def code(self) -> str:
        return self.spelling or self.name


class Link(NamedTuple):
    node: Node
    holder: Node
    step: str | int | Node
    """A field's name, a fixed index, or the expression of an index."""


class Path(NamedTuple):
    node: Node
    declared: Declared
    variable: Variable
    links: tuple[Link, ...]
    implied: tuple[str, ...] = ()
    """The field of `this` that a bare name stands for."""

    @property
    def is_bare(self) -> bool:
        return not self.links and not self.implied
