"""What can be told of a whole run in bounded time, however long it is."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from time import process_time
from typing import Any, NamedTuple

from gridwalk.kit.rules.bare_steps import bare_steps
from gridwalk.kit.rules.steps import Step
from gridwalk.reports.replay.recording import LEAD_IN, Input, Tail
from gridwalk.reports.replay.trail import Point, Trail
from gridwalk.text import Text, tr

_STEPS_PER_LOOK_AT_THE_CLOCK = 64
_OF_EXACTLY = tr("steps {first} to {last} of {total}")
_OF_MORE = tr("steps {first} to {last} of more than {total}")


class Patience(NamedTuple):
    """How far past the steps that were asked for a run is followed."""

    steps: int
    seconds: float


GLANCE = Patience(20_000, 0.5)
# Every run within a built-in problem's limits ends sooner.
SURVEY = Patience(400_000, 60)


class Length(NamedTuple):
    last_step: int
    has_ended: bool
    """If not, the run goes on past `last_step`."""

    def part(self, first: int, last: int) -> Text:
        words = _OF_EXACTLY if self.has_ended else _OF_MORE
        return words.format(first=first, last=last, total=self.last_step)


@dataclass(frozen=True)
class Overview:
    """A run, as far as `length`."""

    length: Length
    trail: Trail
    exact: list[Point]
    """Every position within the window, which the trail may have thinned."""
    printed: list[str]
    last_steps: list[Step[Any]]


def follow(
    steps: Iterator[Step[Any]],
    first: int,
    patience: Patience,
    see: Callable[[int, Step[Any]], None] | None = None,
    at_least: int = 0,
) -> Length:
    """Take `steps`, numbered from `first`, up to `at_least` and then while patience lasts."""
    at_least = max(at_least, first)
    number, deadline = first - 1, 0.0
    for number, step in enumerate(steps, first):
        ahead = number - at_least
        if ahead == 0:
            deadline = process_time() + patience.seconds
        elif ahead > 0:
            is_late = ahead % _STEPS_PER_LOOK_AT_THE_CLOCK == 0 and process_time() > deadline
            if is_late or ahead > patience.steps:
                return Length(number - 1, has_ended=False)
        if see:
            see(number, step)
    return Length(number, has_ended=True)


def survey(source: Input, window: range = range(0), *, has_events: bool = True) -> Overview:
    """Without events it is quicker, but `last_steps` cannot be put into words."""
    exact: list[Point] = []
    picture, trail, printed = source.picture(), Trail(), Tail()
    last_steps: deque[Step[Any]] = deque(maxlen=LEAD_IN)

    def see(number: int, step: Step[Any]) -> None:
        if (position := picture.position(step.state)) is not None:
            trail.add((number, *position))
            if number in window:
                exact.append((number, *position))
        printed.add(step.output)
        last_steps.append(step)

    # A run of one step for each command is no longer than its input, which has been read.
    patience = SURVEY._replace(steps=max(SURVEY.steps, len(source.command_bounds)))
    steps = source.steps() if has_events else bare_steps(source.problem.rules(source.case))
    length = follow(steps, 0, patience, see, window.start)
    return Overview(length, trail, exact, printed.lines(), list(last_steps))
