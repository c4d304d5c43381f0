"""An input, and the steps of its run as frames."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.reading.recording import RecordingReader
from gridwalk.kit.rules.picture import Picture
from gridwalk.kit.rules.steps import Step
from gridwalk.kit.shapes.shapes import Frame
from gridwalk.reports.replay.states import PlainPicture
from gridwalk.text import Text, UserError, tr

WINDOW = 1000
"""How many steps follow the first, unless others are asked for."""

LEAD_IN = 8
"""A picture may show the last few steps too, so it is given this many before the window."""

_KEPT_LINES, _KEPT_LETTERS = 1000, 50_000
_PRINTED = tr("; printed {output}")
_PAST_END = tr("--steps starts at {first}, but the run ends at step {last}")


@dataclass(frozen=True)
class Input:
    problem: RuledProblem
    case: Any
    text: str
    command_bounds: list[int]

    @classmethod
    def read(
        cls,
        problem: RuledProblem,
        chunks: Iterable[bytes],
        note: Callable[[Text], None] | None = None,
    ) -> Input:
        reader = RecordingReader(chunks, note=note)
        return cls(problem, problem.load(reader), reader.text, reader.command_bounds)

    def steps(self) -> Iterator[Step[Any]]:
        return self.problem.run(self.case)

    def picture(self) -> Picture[Any, Any]:
        return (self.problem.picture or PlainPicture)(self.case)


@dataclass(frozen=True)
class Moment:
    number: int
    step: Step[Any]
    frame: Frame
    printed: Sequence[str] = ()
    """The lines printed since the moment before, or since the start for a window's first."""


@dataclass(frozen=True)
class Recording:
    moments: list[Moment]


class Tail:
    """The end of an output of any length."""

    def __init__(self) -> None:
        self._lines: deque[str] = deque()
        self._letters = 0
        self._is_cut = False

    def add(self, line: str | None) -> None:
        if line is None:
            return
        self._lines.append(line if len(line) < _KEPT_LETTERS else "…" + line[1 - _KEPT_LETTERS :])
        self._letters += len(self._lines[-1])
        while len(self._lines) > _KEPT_LINES or self._letters > _KEPT_LETTERS:
            self._letters -= len(self._lines.popleft())
            self._is_cut = True

    def lines(self) -> list[str]:
        """They start with … if earlier ones were dropped."""
        return ["…", *self._lines] if self._is_cut else list(self._lines)


def past_end(first: int, last: int) -> UserError:
    return UserError(_PAST_END.format(first=first, last=last))


def moments(
    source: Input, window: range, steps: Iterable[Step[Any]] | None = None
) -> Iterator[Moment]:
    """Describe the steps in `window`, and take no later one.

    `steps` stands in for the true run, if it is given.
    """
    picture, before, printed = source.picture(), None, Tail()
    run = source.steps() if steps is None else steps
    for number, step in zip(range(window.stop), run, strict=False):
        printed.add(step.output)
        if number in window:
            frame = picture.frame(before, step)
            if step.output is not None:
                sentence = frame.sentence + _PRINTED.format(output=step.output.replace("\n", ", "))
                frame = replace(frame, sentence=sentence)
            yield Moment(number, step, frame, printed.lines())
            printed = Tail()
        elif number >= window.start - LEAD_IN:
            picture.frame(before, step)
        before = step.state


def record(source: Input, window: range, steps: Iterable[Step[Any]] | None = None) -> Recording:
    """All of `moments` at once, for a window that is small enough to hold."""
    return Recording(list(moments(source, window, steps)))
