"""Comparisons of equal values: there `<` and `<=` differ, and a tie needs a rule."""

from __future__ import annotations

import re
from functools import cache

from gridwalk.debugging.history.steps import Steps

_TERM = r"[\w.$]+(?:\[[^][]*\]|\.\w+|->\w+)*"
_SUM = rf"{_TERM}(?:\s*[-+]\s*\d+\b)?"
_ORDER = re.compile(rf"(?<![\w.$\]])(?=({_SUM})\s*(?:<=?|>=?)\s*({_SUM}))")
# A comparator gives its answer as a difference.
_DIFFERENCE = re.compile(rf"(?:return\s+|compare\()({_TERM})\s*[-,]\s*({_TERM})\s*\)?\s*;")
# A comparator goes on to its next key where two records agree in one.
_SAME_FIELD = re.compile(r"\b(\w+\.(\w+))\s*[!=]==?\s*(\w+\.\2)\b")
_OFFSET = re.compile(r"(.*?)\s*([-+])\s*(\d+)")


def ties(steps: Steps, step: int) -> set[tuple[str, str]]:
    """The pairs of expressions that the step ordered, and found equal."""
    values = {each.text: each.value for each in steps.reads(step)}

    def number(text: str) -> float | None:
        if text.isdecimal():
            return int(text)
        if isinstance(value := values.get(text), int | float):
            return value
        found = _OFFSET.fullmatch(text)
        base = number(found[1]) if found else None
        return base + int(found[2] + found[3]) if found and base is not None else None

    texts = [each.text for each in steps.conditions(step)] or [steps.code(steps.lines[step])]
    pairs = (pair for text in texts for pair in _compared(text))
    return {(a, b) for a, b in pairs if number(a) is not None and number(a) == number(b)}


@cache
def _compared(text: str) -> list[tuple[str, str]]:
    fields = ((one, other) for one, _, other in _SAME_FIELD.findall(text))
    return [*_ORDER.findall(text), *_DIFFERENCE.findall(text), *fields]
