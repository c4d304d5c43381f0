"""Take the one detailed trace that an explanation needs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from gridwalk.debugging.history.steps import Steps
from gridwalk.programs.trace import Trace, Watcher

_SECONDS = 3


def watch_in_detail(
    watcher: Watcher, text: str, code: Sequence[str], plain: Trace | None = None
) -> Steps:
    """If the run does not repeat the `plain` one, whose ticks are known, that one is used."""
    trace = watcher.watch(text, seconds=_SECONDS, details=True)
    if plain and list(trace.lines) != list(plain.lines):
        shared = min(len(trace.lines), len(plain.lines))
        is_cut_alike = not plain.is_whole and list(trace.lines[:shared]) == list(
            plain.lines[:shared]
        )
        trace = replace(
            plain, details=[d for d in trace.details if is_cut_alike and d.tick < shared]
        )
    return Steps(trace, watcher.outline, code)
