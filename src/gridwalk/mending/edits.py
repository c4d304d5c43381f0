"""The small changes that would undo a slip of the hand, in any language."""

from __future__ import annotations

from collections.abc import Iterator, Set
from enum import IntEnum
from typing import NamedTuple

_FAMILIES = (
    *("< <= > >=", "== !=", "+ -", "+= -= =", "++ --", "* %", "and or", "&& ||"),
    *("True False", "true false", "min max", "break continue"),
)
_WIDER_FAMILIES = ("< <= > >= == !=", "+ - *", "* % /")
_LARGEST_SMALL_NUMBER = 6
_MOST_NAMES = 6


class Edit(NamedTuple):
    line: int
    text: str
    """The whole line, once it is changed."""


class Odds(IntEnum):
    """How often a slip is of this kind. There is time for only so many tries."""

    COMMON = 1
    RARE = 4


def stand_ins(token: str, letters: Set[str]) -> Iterator[tuple[Odds, str]]:
    """For an operator, a keyword or a constant. `letters` are those that the inputs hold."""
    for odds, families in ((Odds.COMMON, _FAMILIES), (Odds.RARE, _WIDER_FAMILIES)):
        for family in map(str.split, families):
            yield from ((odds, other) for other in family if token in family)
    if token.isdecimal():
        yield from ((Odds.COMMON, str(int(token) + step)) for step in (1, -1))
        small = range(-1, _LARGEST_SMALL_NUMBER + 1) if len(token) == 1 else ()
        yield from ((Odds.RARE, str(number)) for number in small)
    elif token[0] in "'\"":
        yield from ((Odds.COMMON, token[0] + letter + token[0]) for letter in sorted(letters))


def alike(name: str, names: Set[str]) -> list[str]:
    """Those that differ from it by one letter, such as `ny`, `x` and `dx` for `nx`."""
    found = [each for each in names if each != name and _skeletons(each) & _skeletons(name)]
    found.sort(key=lambda each: (len(each) != len(name), each[0] != name[0], each))
    return found[:_MOST_NAMES]


def _skeletons(name: str) -> set[str]:
    name = name.replace("row", "r").replace("col", "c")
    return {name, *(name[:at] + name[at + 1 :] for at in range(len(name)))}
