"""Names that go together as a row and a column do."""

from __future__ import annotations

from functools import cache

_TWINS = (
    *("x y", "r c", "i j", "a b", "h w", "n m", "p q", "u v", "0 1", "1 2"),
    *("row col", "row column", "first second", "garo sero", "hang yeol", "height width"),
)


@cache
def are_twin_names(one: str, other: str) -> bool:
    names = one.lower(), other.lower()
    return any(
        name[:at] + new + name[at + len(old) :] == twin
        for name, twin in (names, names[::-1])
        for old, new in map(str.split, _TWINS)
        for at in range(len(name))
        if name.startswith(old, at)
    )
