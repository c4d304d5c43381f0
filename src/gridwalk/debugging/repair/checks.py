"""Tell a fix from an edit that passes only because it switches a check off.

If the program also passes with the edited test made constant, or the edited statement dropped,
then the tests say nothing of how that code should read.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile

from gridwalk.debugging.repair.edits import Edit
from gridwalk.programs.languages.shared.splices import Splice, line_starts
from gridwalk.programs.twin_names import are_twin_names

_WORD = re.compile(r"\w+|\S")
_JUMP = re.compile(r"\b(?:break|continue|return|exit)\b")
_ARITHMETIC_ON_A_SYMBOL = re.compile(r"[-+]=\s*((?i:true|false)\b|')")


def rivals(edit: Edit, lines: Sequence[str], switches: Iterable[Splice]) -> list[Splice]:
    """Those of the switches that hold the edit. It is believed only if the tests fail them all."""
    old, new = lines[edit.line - 1], edit.text
    same = takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False))
    text = "\n".join(lines)
    at = line_starts(text)[edit.line - 1] + len("".join(kept for kept, _ in same).encode())
    holding = [each for each in switches if each.start <= at <= each.stop]
    checks = " ".join(text.encode()[each.start : each.stop].decode() for each in holding)
    return [] if _mends_a_name(old, new, checks) else holding


def is_sensible(edit: Edit, lines: Sequence[str]) -> bool:
    """False for an edit that nobody means, and that can work only by a side effect."""
    old, new = lines[edit.line - 1], edit.text
    if _ARITHMETIC_ON_A_SYMBOL.search(new) and not _ARITHMETIC_ON_A_SYMBOL.search(old):
        return False
    if ("while" in _WORD.findall(new)) > ("while" in _WORD.findall(old)):
        # The new loop would capture a `break`, and Python would always run its `else`.
        body, after = _block(edit.line, lines)
        return not (_JUMP.search(body) or after.lstrip("} \t").startswith(("else", "elif")))
    return True


def _mends_a_name(old: str, new: str, checks: str) -> bool:
    """A column that is checked against `rows` is a slip, even where walls make the check idle.

    A name that the checks already use does not count: it may only make one of them twice.
    """
    before, after, used = _WORD.findall(old), _WORD.findall(new), _WORD.findall(checks)
    changed = {pair for pair in zip(before, after, strict=False) if pair[0] != pair[1]}
    return len(before) == len(after) and all(
        one.isidentifier()
        and are_twin_names(one, other)
        and (other not in used or (other, one) in changed)
        for one, other in changed
    )


def _block(line: int, lines: Sequence[str]) -> tuple[str, str]:
    """The line with those indented under it, and the line after them."""
    depth, body = _indent(lines[line - 1]), [lines[line - 1]]
    for each in filter(str.strip, lines[line:]):
        if _indent(each) <= depth and each.strip() != "{":
            return "\n".join(body), each
        body.append(each)
    return "\n".join(body), ""


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
