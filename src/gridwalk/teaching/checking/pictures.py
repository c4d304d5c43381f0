"""Pictures that fail when a test is replayed."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from gridwalk.judging.suite import Test, small_tests
from gridwalk.kit.loading.blame import blame
from gridwalk.kit.problem.definition import RuledProblem
from gridwalk.kit.shapes.shapes import Frame, Grid
from gridwalk.kit.shapes.svg import grid_document
from gridwalk.teaching.checking.faults import Fault
from gridwalk.text import Text, tr

# Drawing is slow. After these first steps, only the last and those with a new event are drawn.
_FIRST_STEPS, _MOST_LINES = 4, 12
_BROKEN = tr("The picture fails at step {step} of the test {test}: {reason}.")
_MEND = tr("Make `legend` and `views` handle every state of a run.")


def broken(problem: RuledProblem) -> Iterator[Fault]:
    """Only the first, since the others most likely have the same cause."""
    return islice(filter(None, (_fault(problem, test) for test in small_tests(problem))), 1)


def _fault(problem: RuledProblem, test: Test) -> Fault | None:
    if problem.picture is None:
        return None
    steps, number = list(problem.run(test.case)), 0
    seen: set[str] = set()
    try:
        picture = problem.picture(test.case)
        if backdrop := picture.backdrop():
            _draw(Frame(Text(""), [backdrop]))
        for number, step in enumerate(steps):
            picture.position(step.state)
            frame = picture.frame(steps[number - 1].state if number else None, step)
            events = {event.name for event in step.events}
            if number < _FIRST_STEPS or step is steps[-1] or not events <= seen:
                _draw(frame)
            seen |= events
    except Exception as error:
        blamed = blame(error)
        reason = blamed.text if blamed else Text(f"{type(error).__name__}: {error}")
        what = _BROKEN.format(step=number, test=test.name, reason=reason)
        return Fault("broken-picture", what, _MEND)
    return None


def _draw(frame: Frame) -> None:
    for panel in frame.panels:
        if isinstance(panel, Grid):
            rows = [row[:_MOST_LINES] for row in panel.rows[:_MOST_LINES]]
            grid_document(Grid(panel.title, rows))
