"""What marks a step as one that made a choice, or as one that only passed a value on."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import Enum, auto

from gridwalk.debugging.history.describing import is_same_pass
from gridwalk.debugging.history.graph import Edge, Link
from gridwalk.debugging.history.places import Place
from gridwalk.debugging.history.spectrum import Spectrum
from gridwalk.debugging.history.steps import Steps
from gridwalk.debugging.history.ties import ties

_ARITHMETIC = re.compile(r"[-+*/%<>!?]|==|\b\d|\b(?:[Tt]rue|[Ff]alse|if|max|min|sort|sorted)\b")
_ADDS_UP = re.compile(r"[-+]=|\+\+")
_MOST_EARLIER = 40
_NUMBER = re.compile(r"-?\b\d+")


class Trait(Enum):
    DECLARES = auto()
    READS_INPUT = auto()
    PRINTS = auto()
    BRANCHES = auto()
    LOOPS = auto()
    JUMPS = auto()
    LISTS_A_TABLE = auto()
    SETS_A_CONSTANT = auto()
    COPIES = auto()
    COUNTS = auto()
    ADDS_UP = auto()
    COMPUTES = auto()

    TIE = auto()
    HARMLESS_TIE = auto()
    """It was a tie in a step that matched, too."""
    AT_ZERO = auto()
    STALE = auto()
    """It tests a cell of something that is kept up to date, but this cell was never touched."""
    SAME_PASS = auto()
    """It works a cell out from one that the same pass has already changed."""
    NEVER_TRUE = auto()
    """In no watched run did the lines under the test run."""
    SKIPS_A_WRITE = auto()


def traits(steps: Steps, edge: Edge, since: int, spectrum: Spectrum) -> Iterator[Trait]:
    step, statement = edge.step, steps.statement(edge.step)
    yield _role(steps, step)
    if tied := ties(steps, step):
        before = steps.between(steps.lines[step], 0, since + 1)[-_MOST_EARLIER:]
        has_a_new_one = tied.difference(*(ties(steps, each) for each in before))
        is_bound = all("0" in pair for pair in tied)
        yield Trait.AT_ZERO if is_bound else Trait.TIE if has_a_new_one else Trait.HARMLESS_TIE
    if _reads_a_stale_cell(steps, step, since):
        yield Trait.STALE
    if _reads_its_own_pass(steps, step):
        yield Trait.SAME_PASS
    body = [each for each in statement.body if each in steps.outline]
    if statement.kind == "branch" and body and spectrum.visited.isdisjoint(body):
        yield Trait.NEVER_TRUE
    if edge.link is Link.SKIP:
        yield Trait.SKIPS_A_WRITE


def _role(steps: Steps, step: int) -> Trait:
    statement, code = steps.statement(step), steps.code(steps.lines[step])
    is_bare = not statement.reads and not any(mark in code for mark in "=[(")
    has_no_effect = not (statement.writes or statement.calls & steps.headers.keys())
    is_test = statement.kind in ("branch", "loop")
    roles = (
        (Trait.DECLARES, step in steps.callers),
        (Trait.DECLARES, is_test and not (statement.reads or statement.calls)),
        (Trait.READS_INPUT, statement.reads_input),
        (Trait.PRINTS, statement.kind == "print"),
        (Trait.BRANCHES, statement.kind == "branch"),
        (Trait.LOOPS, statement.kind == "loop"),
        (Trait.JUMPS, statement.kind == "jump" and not _ARITHMETIC.search(code)),
        (Trait.DECLARES, statement.kind == "other" and (is_bare or has_no_effect)),
        (Trait.LISTS_A_TABLE, not statement.reads and len(set(_NUMBER.findall(code))) > 1),
        (Trait.SETS_A_CONSTANT, not statement.reads),
        (Trait.COUNTS, _ADDS_UP.search(code) and len(statement.reads) == 1),
        (Trait.ADDS_UP, _ADDS_UP.search(code)),
        (Trait.COPIES, not _ARITHMETIC.search(code)),
    )
    return next((role for role, applies in roles if applies), Trait.COMPUTES)


def _reads_a_stale_cell(steps: Steps, step: int, since: int) -> bool:
    if steps.statement(step).kind != "branch":
        return False
    for read in (each for each in steps.reads(step) if each.path):
        changes = steps.memory.changes(Place(read.variable), step)
        writer = steps.writer(Place(read.variable, read.path), step)
        if writer is not None and writer <= since and changes and changes[-1] > steps.end(writer):
            if not steps.statement(writer).reads_input and steps.lines[changes[-1]] != steps.lines[writer]:
                return True
    return False


def _reads_its_own_pass(steps: Steps, step: int) -> bool:
    written = {each.variable for each in steps.writes(step) if each.path}
    cells = {Place(each.variable, each.path) for each in steps.reads(step) if each.variable in written}
    writers = ((place, steps.writer(place, step)) for place in cells)
    return any(at is not None and is_same_pass(steps, step, at, place) for place, at in writers)
