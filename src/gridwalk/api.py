"""The two functions of the library."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from gridwalk import registry, solving
from gridwalk.problem.definition import AnyProblem
from gridwalk.problem.rules import Step
from gridwalk.reading.streaming import StreamingReader

_CHUNK = 1 << 18


def solve(problem: str | int, text: str | bytes) -> str:
    """Return exactly what a judge expects for the input `text`, last line break included.

    Raises InputError for a bad input, and ValueError for an unknown problem.
    """
    reader = StreamingReader(_chunks(text))
    return b"".join(solving.output(registry.resolve(problem), reader)).decode()


def trace(problem: str | int, text: str | bytes) -> Iterator[Step[Any]]:
    """Yield the start as step 0, then each step, reading no more of `text` than it needs.

    A fault in the input raises InputError when the run comes to it.
    """
    return _Trace(registry.load(problem), text)


class _Trace(Iterator[Step[Any]]):
    def __init__(self, problem: AnyProblem, text: str | bytes) -> None:
        self._problem = problem
        self._text = text
        self._steps = solving.steps(problem, StreamingReader(_chunks(text)))

    def __next__(self) -> Step[Any]:
        return next(self._steps)

    def _repr_svg_(self) -> str:
        from gridwalk.replay.recording import Input
        from gridwalk.replay.still import still_picture

        return still_picture(Input.read(self._problem, _chunks(self._text)), "en")


def _chunks(text: str | bytes) -> Iterator[bytes]:
    for start in range(0, len(text), _CHUNK):
        piece = text[start : start + _CHUNK]
        yield piece.encode(errors="replace") if isinstance(piece, str) else piece
