"""Names that go together as a row and a column do."""

from __future__ import annotations

from os.path import commonprefix

from gridwalk.following.signals import Signal

_TWINS = ("x y", "r c", "i j", "a b", "h w", "n m", "p q", "u v", "0 1", "1 2", "row col")
_LONGER_TWINS = ("row column", "first second", "garo sero", "hang yeol", "height width")
_PAIRS = {frozenset(each.split()) for each in (*_TWINS, *_LONGER_TWINS)}


def are_twins(one: Signal, other: Signal) -> bool:
    """Such as `x` and `y`, `curRow` and `curCol`, or `head[0]` and `head[1]`."""
    if one.variable == other.variable:
        return True
    names = [signal.variable.name.lower() for signal in (one, other)]
    names = [name.removeprefix(commonprefix(names)) for name in names]
    ending = commonprefix([name[::-1] for name in names])[::-1]
    return frozenset(name.removesuffix(ending) for name in names) in _PAIRS
