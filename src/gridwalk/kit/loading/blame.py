"""Telling an error in a problem's code from one of gridwalk's own, which keeps its traceback."""

from __future__ import annotations

import traceback

from gridwalk.kit.rules.faults import fault_at, fault_in
from gridwalk.kit.rules.picture import Picture
from gridwalk.kit.rules.simulation import Simulation
from gridwalk.text import Text, UserError

AUTHORS_PACKAGES: set[str] = set()
"""The packages of the folders and plug-ins that have been loaded."""


def blame(error: Exception) -> UserError | None:
    """`error` as the fault of the author whose code it came through, if there is one."""
    reason = Text(f"{type(error).__name__}: {error}")
    frames = list(traceback.walk_tb(error.__traceback__))[::-1]
    for frame, line in frames:
        if _is_authors(frame.f_globals.get("__name__", "")):
            return fault_at(frame.f_code.co_filename, line, reason)
    # A method that the author's class inherits fails if the class declares something wrongly.
    for frame, _ in frames:
        owner = frame.f_locals.get("self")
        rules = getattr(owner, "rules", None) if isinstance(owner, Picture) else type(owner)
        if rules and issubclass(rules, Simulation) and _is_authors(rules.__module__):
            return fault_in(rules, reason)
    return None


def _is_authors(module: str) -> bool:
    return module.partition(".")[0] in AUTHORS_PACKAGES
