"""The parts of long texts that a page has room for."""

from __future__ import annotations

from collections.abc import Iterable

from gridwalk.reports.replay.recording import Input

_ALL_COMMANDS_UP_TO, _MOST_COMMANDS = 2000, 4000
_LONGEST_EXCERPT, _LONGEST_COMMANDS = 12_000, 100_000


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[:longest] + "…"


def input_pieces(source: Input, commands: Iterable[int | None]) -> list[tuple[int | None, str]]:
    """The input in pieces, each with the number of the command that it is, if any."""
    text, bounds = source.text, source.command_bounds
    count = len(bounds) - 1
    if count < 1:
        return [(None, shortened(text, _LONGEST_EXCERPT))]
    shown = range(count)
    if count > _ALL_COMMANDS_UP_TO:
        used = [command for command in commands if command is not None and command in shown]
        shown = range(min(used), max(used) + 1) if used else range(0)
    pieces: list[tuple[int | None, str]] = [(None, shortened(text[: bounds[0]], _LONGEST_EXCERPT))]
    pieces += [(None, "…\n")] if shown.start else []
    shown = shown[:_MOST_COMMANDS]
    while shown and bounds[shown.stop] - bounds[shown.start] > _LONGEST_COMMANDS:
        shown = shown[:-1]
    for index in shown:
        spaced = text[bounds[index] : bounds[index + 1]]
        lead, command, trail = spaced.partition(spaced.strip() or " ")
        pieces += [(None, lead), (index, command), (None, trail)]
    pieces += [(None, "…")] if shown.stop < count else []
    return [*pieces, (None, shortened(text[bounds[-1] :], _LONGEST_EXCERPT))]
