"""Running the rules with mistakes mixed in."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any

from gridwalk.kit.rules.mistake import EndlessError, Mistake, UndecidedError, UndefinedError
from gridwalk.kit.rules.simulation import Simulation, printed_lines

NEVER_ENDS = ["", "never ends"]
"""Stands for the output of an endless run. No program's tokens equal it."""

_FORMS_TRIED = 4


@cache
def _combined(*parts: type) -> type:
    return type("Mistaken", parts, {}) if len(parts) > 1 else parts[0]


@contextmanager
def mistaken(
    parts: Sequence[type], case: Any, choices: Mapping[str, Any], *, guessing: bool
) -> Iterator[Simulation]:
    """Where a real program would crash, or do worse, this raises UndefinedError."""
    try:
        rules = _combined(*parts)(case)
        rules.choices, rules.guessing = choices, guessing
        yield rules
    except (UndefinedError, UndecidedError, EndlessError):
        raise
    except Exception as error:
        raise UndefinedError from error


def prediction(
    parts: Sequence[type], case: Any, choices: Mapping[str, Any], *, guessing: bool = False
) -> list[str] | None:
    """The tokens printed, or None where that is not well defined. May raise UndecidedError."""
    try:
        with mistaken(parts, case, choices, guessing=guessing) as rules:
            return " ".join(printed_lines(rules)).split()
    except UndefinedError:
        return None
    except EndlessError:
        return NEVER_ENDS


def is_caught(mistake: type[Mistake], case: Any, answer: str, /, **choices: Any) -> bool:
    """Whether the mistake, in one of its first few forms, fails on the case."""
    try:
        return prediction([mistake], case, choices) not in (None, answer.split())
    except UndecidedError as choice:
        return any(
            is_caught(mistake, case, answer, **choices, **{choice.name: option})
            for option in choice.options[: 1 if choices else _FORMS_TRIED]
        )
