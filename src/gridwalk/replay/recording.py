"""One pass over a run, keeping what a page or a picture needs of it."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from gridwalk.problem.definition import AnyProblem
from gridwalk.problem.picture import Picture
from gridwalk.problem.rules import Step
from gridwalk.reading.recording import RecordingReader
from gridwalk.replay.states import PlainPicture
from gridwalk.replay.trail import Trail
from gridwalk.scene.shapes import Frame
from gridwalk.text import Text, UserError

WINDOW = 1000
"""How many steps follow the first, unless others are asked for."""

_KEPT_LINES = 1000
# A picture may show the last few steps too, so it is given those before the window.
_LEAD_IN = 8
_PRINTED = Text("; printed {output}", "; {output} 출력")
_PAST_END = Text(
    "--steps starts at {first}, but the run ends at step {last}",
    "--steps가 {first}에서 시작하지만 실행은 {last}단계에서 끝납니다",
)


@dataclass(frozen=True)
class Input:
    problem: AnyProblem
    case: Any
    text: str
    command_bounds: list[int]

    @classmethod
    def read(
        cls,
        problem: AnyProblem,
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
    position: tuple[int, int] | None


@dataclass
class Recording:
    moments: list[Moment] = field(default_factory=list)
    last_step: int = 0
    trail: Trail = field(default_factory=Trail)
    printed_before: list[str] = field(default_factory=list)
    """What was printed before the first moment. Both lists start with … if they are cut."""
    answer: list[str] = field(default_factory=list)


def past_end(first: int, last: int) -> UserError:
    return UserError(_PAST_END.format(first=first, last=last))


def record(source: Input, window: range, steps: Iterable[Step[Any]] | None = None) -> Recording:
    """Describe the steps in `window`. `steps` stands in for the true run, if it is given."""
    picture, recording = source.picture(), Recording()
    lines: deque[str] = deque(maxlen=_KEPT_LINES + 1)
    before = None
    for number, step in enumerate(source.steps() if steps is None else steps):
        position = picture.position(step.state)
        if position is not None:
            recording.trail.add((number, *position))
        if window and window.start - _LEAD_IN <= number < window.start:
            picture.frame(before, step)
        elif number in window:
            if not recording.moments:
                recording.printed_before = _cut(lines)
            frame = picture.frame(before, step)
            if step.output is not None:
                frame = replace(
                    frame, sentence=frame.sentence + _PRINTED.format(output=step.output)
                )
            recording.moments.append(Moment(number, step, frame, position))
        if step.output is not None:
            lines.append(step.output)
        before, recording.last_step = step.state, number
    recording.answer = _cut(lines)
    return recording


def _cut(lines: deque[str]) -> list[str]:
    return ["…", *list(lines)[1:]] if len(lines) > _KEPT_LINES else list(lines)
