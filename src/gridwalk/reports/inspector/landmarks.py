"""Where in a recording a report's findings lie."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, islice, takewhile
from urllib.parse import parse_qsl, urlencode

from gridwalk.debugging.difference import TwoRuns
from gridwalk.debugging.following.comparison import Comparison
from gridwalk.debugging.history.facts import Fact
from gridwalk.debugging.observe import Observation
from gridwalk.debugging.parting import Moment
from gridwalk.programs.recording import Recording
from gridwalk.programs.trace import Trace
from gridwalk.programs.verdicts import first_difference
from gridwalk.reports.inspector.pane import Named
from gridwalk.text import Text, tr

_CRASH = tr("Go to the crash")
_LOOP = tr("Go to the loop")
_PARTING = tr("Go to where the runs part")
_WRONG_OUTPUT = tr("Go to the first wrong output")
_OTHER_OUTPUT = tr("Go to where the outputs differ")
_TOKEN = re.compile(rb"\S+")


class Landmarks:
    """A report counts the ticks of another run of the program. Only those that agree are used."""

    def __init__(self, recording: Recording, seen: Observation) -> None:
        self._recording, self._seen = recording, seen
        self._variables = {kind.variable for kind in recording.kinds if kind.variable}

    @cached_property
    def _steps(self) -> Sequence[int]:
        seen = self._seen
        watched = seen.comparison.run if seen.comparison else seen.departure
        return self._recording.steps_of(watched.trace.lines) if watched else ()

    def step(self, tick: int | None) -> int | None:
        return self._steps[tick] if tick is not None and 0 <= tick < len(self._steps) else None

    @cached_property
    def parting(self) -> int | None:
        found, comparison = self._seen.departure, self._seen.comparison
        if found is None or found.tick is None:
            return None
        if comparison and (kept := comparison.departure) and not kept.is_written:
            # A value that should have changed is wrong only once the rest of the step is done.
            history = kept.reading.history(kept.run)
            done = max(found.tick, _last_ticks(comparison).get(kept.run.truth.number(kept.step), 0))
            if history.index_at(done) == history.index_at(found.tick):
                return self.step(done)
        return self.step(found.tick)

    @property
    def wrong_places(self) -> list[Named]:
        found = self._seen.departure
        places = found.places if found and self.parting is not None else ()
        return [
            [*variable, *takewhile(lambda key: isinstance(key, int | str), path)]
            for variable, path in places
        ]

    def of_line(self, line: int) -> str:
        """At the moment that the report tells of, if it tells of one."""
        facts = (each.why for each in self._seen.pointers if each.line == line)
        step = next((self.step(each.tick) for each in facts if isinstance(each, Fact)), None)
        if self._seen.crash and line == self._seen.crash.lines[0]:
            step = self._crash
        return address(at=step, line=line)

    def of_name(self, name: str) -> str | None:
        """The history of the one variable that has this name."""
        found = self._seen.departure
        named = [each for each in self._variables if each.name == name]
        named = [each for each in named if found and each in found.variables] or named
        return address(at=self.parting, ask=named[0]) if len(named) == 1 else None

    def events(self, expected: str | None, true_step: int | None) -> Iterator[tuple[Text, str]]:
        """Words and an address for each, with the one to open at first."""
        recording, loop = self._recording, self._seen.explanation.loop
        if self._crash is not None:
            yield _CRASH, address(at=self._crash)
        if loop and (step := recording.last_step_at(loop.line)) is not None:
            yield _LOOP, address(at=step)
        if self.parting is not None:
            place = next(iter(self.wrong_places), None)
            yield _PARTING, address(at=self.parting, ask=place, step=true_step)
        if expected is not None and (offset := _wrong_output(recording, expected)) is not None:
            yield _WRONG_OUTPUT, address(output=offset)

    def events_beside(self, right: Recording, runs: TwoRuns | None) -> Iterator[tuple[Text, str]]:
        """Like `events`, for a page that has a right program's run too."""
        yield from self.events(None, None)
        if runs and runs.right and runs.parting:
            yours = _at_moment(self._recording, runs.yours, runs.parting.yours)
            theirs = _at_moment(right, runs.right, runs.parting.right)
            if yours and theirs:
                yield _PARTING, _of_both(yours, theirs)
        recordings = self._recording, right
        one, other = (_wrong_output(a, b.run.stdout) for a, b in (recordings, recordings[::-1]))
        if one is not None or other is not None:
            ends = (address(at=len(each.steps) - 1) for each in recordings)
            places = (
                end if offset is None else address(output=offset)
                for offset, end in zip((one, other), ends, strict=True)
            )
            yield _OTHER_OUTPUT, _of_both(*places)

    @property
    def _crash(self) -> int | None:
        crash, recording = self._seen.crash, self._recording
        has_crashed = recording.run.status or "Exception in thread" in recording.run.stderr
        if crash and recording.is_whole and has_crashed:
            return recording.last_step_at(crash.lines[0])
        return None

    def matches(self, comparison: Comparison, departure: int | None) -> list[tuple[int, int]]:
        """Each true step, with the step by which every followed variable has taken its value."""
        ticks = _last_ticks(comparison)
        found = {n: step for n, tick in ticks.items() if (step := self.step(tick)) is not None}
        if departure is not None and (last := self.parting) is not None:
            found = {n: min(step, last) for n, step in found.items() if n < departure}
            found[departure] = last
        numbers = sorted(found)
        return list(zip(numbers, accumulate(map(found.__getitem__, numbers), max), strict=True))


def _wrong_output(recording: Recording, expected: str) -> int | None:
    printed = recording.run.stdout
    if not (recording.is_whole and (difference := first_difference(expected, printed))):
        return None
    tokens = _TOKEN.finditer(printed.encode(errors="replace"))
    token = next(islice(tokens, difference.index, None), None)
    return token.start() if token else None


def _at_moment(recording: Recording, trace: Trace, moment: Moment) -> str | None:
    steps = recording.steps_of(trace.lines)
    return address(at=steps[moment.tick], ask=moment.variable) if moment.tick < len(steps) else None


def _of_both(first: str, second: str) -> str:
    """The second run's names end in 2."""
    return "&".join([first, urlencode([(f"{name}2", value) for name, value in parse_qsl(second)])])


def _last_ticks(comparison: Comparison) -> dict[int, int]:
    """For each true step, the last tick at which a followed variable takes its value for it."""
    ticks: dict[int, int] = {}
    for track in comparison.tracks:
        for at, held in track.alignment.held.items():
            number = comparison.run.truth.number(track.stretches[at].first)
            ticks[number] = max(ticks.get(number, 0), track.history.ticks[held])
    return ticks


def address(*, ask: Named | None = None, **numbers: int | None) -> str:
    """The page's modules read these names: `at`, `line`, `output` and the true run's `step`."""
    asked = {"ask": json.dumps(list(ask), separators=(",", ":"))} if ask else {}
    return urlencode({name: n for name, n in numbers.items() if n is not None} | asked)
