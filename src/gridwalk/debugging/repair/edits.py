"""The small changes that would undo a slip of the hand, in any language."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence, Set
from enum import IntEnum
from typing import NamedTuple

from gridwalk.programs.twin_names import are_twin_names

_FAMILIES = (
    *("< <= > >=", "== !=", "=== !==", "+ -", "+= -= =", "++ --", "* %", "and or", "&& ||"),
    *("True False", "true false", "min max", "break continue"),
)
_WIDER_FAMILIES = ("< <= > >= == !=", "+ - *", "* % /")
_LARGEST_SMALL_NUMBER, _LARGEST_BOUND = 6, 10_000
_MOST_NAMES = 6
_ALONE_IN_BRACKETS = re.compile(r"([\[(,=] *)\((\w+ [+-] 1)\)(?= *(?:[\]),;#]|$))")


class Edit(NamedTuple):
    line: int
    text: str
    """The whole line, once it is changed."""

    def applied_to(self, lines: Sequence[str]) -> str:
        return "\n".join([*lines[: self.line - 1], self.text, *lines[self.line :]])

    def tidied(self) -> Edit:
        """Without brackets round `n - 1` where it stands alone."""
        return Edit(self.line, _ALONE_IN_BRACKETS.sub(r"\1\2", self.text))


class Odds(IntEnum):
    """How often a slip is of this kind. There is time for only so many tries."""

    COMMON = 1
    LESS_COMMON = 2
    RARE = 6


def stand_ins(token: str, letters: Set[str]) -> Iterator[tuple[Odds, str]]:
    """For an operator, a keyword or a constant. `letters` are those that the program works with."""
    for odds, families in ((Odds.COMMON, _FAMILIES), (Odds.RARE, _WIDER_FAMILIES)):
        for family in map(str.split, families):
            yield from ((odds, other) for other in family if token in family)
    if token.isdecimal():
        yield from ((Odds.COMMON, str(int(token) + step)) for step in (1, -1))
        if int(token) <= _LARGEST_SMALL_NUMBER:
            yield from ((Odds.RARE, str(each)) for each in range(-1, _LARGEST_SMALL_NUMBER + 1))
        elif int(token) <= _LARGEST_BOUND:
            yield Odds.LESS_COMMON, f"{token}000"  # a bound that was thought to be enough
    elif token[0] in "'\"" and len(token[1:-1]) == 1:
        yield from ((Odds.LESS_COMMON, token[0] + each + token[0]) for each in sorted(letters))


def alike(name: str, names: Set[str]) -> list[tuple[Odds, str]]:
    """Those that it is easily typed for, such as `ny`, `x` and `dx` for `nx`."""

    def odds(other: str) -> Odds | None:
        if are_twin_names(name, other):
            return Odds.COMMON
        if other in _shortened(name) or name in _shortened(other):
            return Odds.LESS_COMMON
        return Odds.RARE if _shortened(name) & _shortened(other) else None

    found = ((each, other) for other in names - {name} if (each := odds(other)))
    return sorted(found)[:_MOST_NAMES]


def _shortened(name: str) -> set[str]:
    return {name[:at] + name[at + 1 :] for at in range(len(name))}
