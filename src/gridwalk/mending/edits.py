"""The small changes that would undo a slip of the hand."""

from __future__ import annotations

import keyword
import re
from collections.abc import Iterator, Set
from typing import NamedTuple

_TOKEN = re.compile(r"""#.*|\w+|'[^']*'|"[^"]*"|//|[-+*<>=!]=|\S""")
_FAMILIES = (
    *("< <= > >= == !=", "+ - *", "+= -= =", "* % // /", "and or", "True False", "min max"),
    *("break continue", "if while", "if elif", "pop popleft", "append appendleft"),
)
_LARGEST_SMALL_NUMBER = 6
_MOST_NAMES = 6
_OPENERS = {"(", "[", ",", "=", ":"}


class Edit(NamedTuple):
    line: int
    text: str
    """The whole line, once it is changed."""


def edits(number: int, line: str, names: Set[str], words: Set[str]) -> Iterator[Edit]:
    """`names` are the program's variables, and `words` are the letters that inputs hold."""
    tokens = [token for token in _TOKEN.finditer(line) if not token[0].startswith("#")]
    for before, token in zip([None, *tokens], tokens, strict=False):
        starts_a_value = before is not None and before[0] in _OPENERS
        for other in dict.fromkeys(_stand_ins(token[0], starts_a_value, names, words)):
            if other != token[0]:
                yield Edit(number, line[: token.start()] + other + line[token.end() :])
    for one, other in _twins({token[0] for token in tokens} & names):
        yield Edit(number, _swapped(line, one, other))


def _stand_ins(token: str, starts_a_value: bool, names: Set[str], words: Set[str]) -> Iterator[str]:
    for family in map(str.split, _FAMILIES):
        yield from family if token in family else ()
    if token == "not" or (token in ("-", "+") and starts_a_value):
        yield ""
    if token.isdecimal():
        yield from map(str, (int(token) + 1, int(token) - 1, *([-1] if token == "1" else [])))
        yield from map(str, range(_LARGEST_SMALL_NUMBER + 1)) if len(token) == 1 else ()
    elif token[0] in "'\"":
        yield from (token[0] + word + token[0] for word in sorted(words))
    elif token in names and not keyword.iskeyword(token):
        yield from sorted(_alike(token, names), key=lambda name: (name[0] != token[0], name))[
            :_MOST_NAMES
        ]
        yield from (f"({token} + 1)", f"({token} - 1)")


def _alike(name: str, names: Set[str]) -> list[str]:
    """Those that differ from it by one letter, such as `x`, `ny` and `dx` for `nx`."""
    return [each for each in names if each != name and _skeletons(each) & _skeletons(name)]


def _skeletons(name: str) -> set[str]:
    name = name.replace("row", "r").replace("col", "c")
    return {name, *(name[:at] + name[at + 1 :] for at in range(len(name)))}


def _twins(names: Set[str]) -> Iterator[tuple[str, str]]:
    for name in sorted(names):
        yield from ((name, each) for each in sorted(_alike(name, names)) if name < each)


def _swapped(line: str, one: str, other: str) -> str:
    return _TOKEN.sub(lambda token: {one: other, other: one}.get(token[0], token[0]), line)
