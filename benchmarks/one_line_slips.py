"""Seeded one-line slips, made in any program by changing a token or dropping a statement."""

import random
import re
from collections.abc import Iterator
from typing import NamedTuple

_SWAPS = {
    **{"+": "-", "-": "+", "+=": "-=", "-=": "+=", "++": "--", "*": "+", "%": "*"},
    **{"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "=="},
    **{"and": "or", "or": "and", "&&": "||", "||": "&&", "break": "continue", "continue": "break"},
    **{"True": "False", "False": "True", "true": "false", "false": "true"},
}
_TOKEN = re.compile(r"""\w+|'[^']*'|"[^"]*"|//|<<|>>|\+\+|--|&&|\|\||[-+<>=!]=|\S""")
_NOT_LOGIC = re.compile(
    r"\s*(#|//|/?\*|import\b|from\b|using\b|def\b|class\b|$)|.*(stdin|__main__)"
)
_STATEMENT = re.compile(r"(\s+)[\w\[\]. ]+(?:[-+]?=[^=]|\(|\+\+)[^:{}]*$")
_LARGEST_NUMBER = 9


class Slip(NamedTuple):
    line: int
    text: str


def slips(source: str, *, is_python: bool, seed: str) -> Iterator[Slip]:
    """Each line has the same chance, however many tokens it has."""
    rng, lines = random.Random(seed), source.split("\n")
    numbers = [number for number, line in enumerate(lines) if not _NOT_LOGIC.match(line)]
    for number in rng.sample(numbers, len(numbers)):
        if edits := list(_edits(lines[number], source, is_python)):
            edited = [*lines[:number], rng.choice(edits), *lines[number + 1 :]]
            yield Slip(number + 1, "\n".join(edited))


def _edits(line: str, source: str, is_python: bool) -> Iterator[str]:
    names = set(re.findall(r"\b[A-Za-z_]\w*", source))
    code = line.partition("#" if is_python else "//")[0]
    for token in _TOKEN.finditer(code):
        for other in _stand_ins(token[0], names):
            yield line[: token.start()] + other + line[token.end() :]
    if statement := _STATEMENT.match(code):
        yield statement[1] + ("pass" if is_python else ";")


def _stand_ins(token: str, names: set[str]) -> list[str]:
    if token.isdecimal() and int(token) <= _LARGEST_NUMBER:
        return [str(int(token) + 1), *([str(int(token) - 1)] if int(token) else [])]
    twins = (
        token.translate(str.maketrans(pair, pair[::-1]))
        for pair in ("xy", "rc", "ij", "nm", "NM", "RC")
    )
    return [_SWAPS[token]] if token in _SWAPS else sorted(names.intersection(twins) - {token})
