"""Marks that one search leaves behind, and a later one takes for its own."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from gridwalk.debugging.habits.searches import Marks, marks_in
from gridwalk.judging.habits import Experiment
from gridwalk.judging.hints import Hint
from gridwalk.judging.suite import Test
from gridwalk.judging.versions import PatchedProgram, fed_input
from gridwalk.programs import tracing
from gridwalk.programs.budget import Budget
from gridwalk.programs.crashes.rerun import source_of
from gridwalk.programs.languages import language_of
from gridwalk.programs.languages.shared.habits import Habit, Proof, Site
from gridwalk.programs.languages.shared.splices import Splice, line_starts
from gridwalk.programs.runner import Solution
from gridwalk.programs.source import Source
from gridwalk.programs.trace import Access, Trace, UnwatchableError, Value
from gridwalk.text import tr

_MOST_PLACES = 3
_WATCHING_SECONDS = 2

_STALE = tr(
    "`{name}` still holds an earlier search's marks when the search at line {search} starts. Clear "
    "it before line {place}."
)
_WHO = tr(
    " On one test, line {read} finds `{cell}` already marked: line {write} had left that "
    "mark earlier."
)


def clear_marks(
    solution: Solution, version: PatchedProgram, tests: Sequence[Test], budget: Budget
) -> tuple[Hint, PatchedProgram] | None:
    source, failure = source_of(solution, version.change), version.results.failure
    assert failure
    experiment = Experiment(solution, version, failure, tests, budget)
    for name, site in islice(_sites(source), _MOST_PLACES):
        if corrected := experiment.correct(Habit("stale-marks", Proof.IMPROVES, [site])):
            hint, test = corrected.hint, corrected.witness
            with suppress(UnwatchableError):
                watcher, text = tracing.watcher(solution, version.change), fed_input(version, test)
                trace = watcher.watch(text, seconds=_WATCHING_SECONDS, details=True)
                if accesses := stale_read(trace, name, site.line):
                    write, read = accesses
                    cell = name + "".join(f"[{index}]" for index in read.path)
                    who = _WHO.format(read=read.line, cell=cell, write=write.line)
                    hint = replace(hint, text=hint.text + who, lines=(site.line, read.line))
            return hint, corrected.version
    return None


def stale_read(trace: Trace, name: str, place: int) -> tuple[Access, Access] | None:
    """The write and the first read of a mark that clearing at line `place` would remove."""
    clearings = [tick for tick, line in enumerate(trace.lines) if line == place]
    writes: dict[tuple[Value, ...], Access] = {}
    for access in trace.details:
        if not (isinstance(access, Access) and access.variable.name == name and access.path):
            continue
        if access.is_write:
            writes[access.path] = access
        elif (
            access.value == 1
            and (write := writes.get(access.path))
            and any(write.tick < tick <= access.tick for tick in clearings)
        ):
            return write, access
    return None


def _sites(source: Source) -> Iterator[tuple[str, Site]]:
    language, lines = language_of(source), source.lines
    if not (language and language.can_trace and (found := marks_in(lines))):
        return
    try:
        outline = language.trace(source).outline
    except (SyntaxError, ValueError, RecursionError):
        return
    starts = line_starts(source.text)
    for name, dimensions in found.items():
        clearing = language.clearing(name, dimensions) if dimensions else f"{name}.clear();"
        places = dict(Marks(name, dimensions, lines, outline).places_to_clear())
        for place, search in places.items() if clearing else ():
            at = starts[place - 1] + len(lines[place - 1]) - len(lines[place - 1].lstrip(" \t"))
            words = _STALE.format(name=name, search=search, place=place)
            yield name, Site(place, words, [Splice(at, at, f"{clearing} ")])
