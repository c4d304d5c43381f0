"""Run a program once, and keep all that it does."""

from __future__ import annotations

from contextlib import suppress

from gridwalk.programs.crashes.rerun import source_of
from gridwalk.programs.languages.shared.tracing.wire import ASK_FOR_DETAILS
from gridwalk.programs.recording.decoding import Decoder, wire_events
from gridwalk.programs.recording.events import Recording
from gridwalk.programs.runner import Change, Solution
from gridwalk.programs.trace import UnwatchableError
from gridwalk.programs.tracing.watcher import build_copy
from gridwalk.text import tr

# These multiply the bounds of a trace. The longest still fits the largest file a run may write.
SHORT, LONG = 1, 16
_SECONDS = {SHORT: 15, LONG: 90}
_NO_LINE = tr("the copy that reports its variables ran no line of the program")


def record(solution: Solution, change: Change, text: str, length: int = LONG) -> Recording:
    """The run on the input `text`, up to the bounds of `length`. Raises UnwatchableError."""
    copy, program = build_copy(solution, change)
    path, decoder = program.trace_file, Decoder(copy.sites, copy.outline)
    assert path
    path.write_bytes(ASK_FOR_DETAILS + bytes([length]))
    try:
        run = program.fresh.run(text, seconds=_SECONDS[length])
        with path.open("rb") as file:
            is_whole = decoder.read(wire_events(file)) and not run.exceeded
    finally:
        with suppress(OSError):
            path.unlink()
    events = decoder.kinds, decoder.order, decoder.columns
    made = Recording(source_of(solution, change), copy.outline, text, run, *events, is_whole)
    if not made.steps:
        raise UnwatchableError(_NO_LINE)
    # A bound may fall in the middle of a step.
    return made if is_whole or len(made.steps) == 1 else made.beginning(len(made.order) - 1)
