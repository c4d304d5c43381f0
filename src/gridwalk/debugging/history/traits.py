"""What marks a step as one that made a choice, or as one that only passed a value on."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import Enum, auto

from gridwalk.debugging.history.describing import is_same_pass, overwritten
from gridwalk.debugging.history.graph import Edge, Link
from gridwalk.debugging.history.places import Place
from gridwalk.debugging.history.spectrum import Spectrum
from gridwalk.debugging.history.steps import ADDING, Steps
from gridwalk.debugging.history.symptoms import LateEnd, Symptom
from gridwalk.debugging.history.ties import ties

_WORKS_OUT = re.compile(r"[-+*/%<>!?]|==|\b\d|\b(?:[Tt]rue|[Ff]alse|if|max|min|sort|sorted)\b")
_ADDS_UP = re.compile(r"[-+]=|\+\+")
_STRIDE = re.compile(r"=\s*[\w.\[\]]+\s*[-+]\s*\w+(\[\w+\])+\s*([;,#]|$)")
_EDGES = re.compile(r"([<>].*){3}")
_WITH_ITSELF = re.compile(
    r"(?:^|[(|&]|\b(?:if|and|or))\s*([a-z_][\w.]*(?:\[[^][]+\])*)\s*(?:[=!]==?|[<>]=?|-)\s*\1"
    r"\s*(?:[):&|]|and\b|or\b)",
    re.I,
)
_MOST_EARLIER_STEPS = 40


class Trait(Enum):
    READS_INPUT = auto()
    DECLARES = auto()
    PRINTS = auto()
    PASSES_ON = auto()
    """It copies, adds up or jumps, or sets a starting value."""
    BRANCHES = auto()
    LOOPS = auto()
    COMPUTES = auto()

    TIE = auto()
    """It orders two equal values, as it never did in the steps that matched."""
    ORDERS = auto()
    """It is part of a comparator or a key, which only a library calls."""
    NEVER_TRUE = auto()
    """In no watched run did the lines under the test run."""
    SAME_PASS = auto()
    """It works a cell out from one that the same pass has already changed."""
    OVERWRITES = auto()
    """It stores a value over one that it had stored itself, and that nothing has read."""
    CARRIED_OVER = auto()
    """It starts a total or a list once, though every turn adds to it and uses it."""
    NEVER_CHANGED = auto()
    """It filled a board, and a test of the turn that goes wrong read a cell as it was left."""
    SAYS_IT_TWICE = auto()
    """It compares a value with itself, or repeats the test that it is the `else` of."""
    SKIPS_A_WRITE = auto()
    ROUTINE = auto()
    """It steps to a neighbour or tests the board's edges, as every such program does."""
    STILL_RIGHT = auto()
    """All that it writes was seen to be right afterwards."""
    MISSES_A_FAILURE = auto()
    """Some run fails without it."""


def traits(steps: Steps, edge: Edge, symptom: Symptom, spectrum: Spectrum) -> Iterator[Trait]:
    step, statement = edge.step, steps.statement(edge.step)
    body = [each for each in statement.body if each in steps.outline]
    is_dead = body and not any(spectrum.has_run(each) or steps.visits.get(each) for each in body)
    written = [steps.memory.variable(name, statement.scope) for name in statement.writes]
    are_right = [each and step <= symptom.right.get(each, -1) for each in written]
    is_missed_exit = isinstance(symptom, LateEnd) and steps.is_exit(
        edge.skipped or steps.lines[step]
    )
    marks = (
        (Trait.TIE, _has_a_new_tie(steps, step, symptom.since)),
        (Trait.ORDERS, _orders(steps, step)),
        (Trait.NEVER_TRUE, statement.kind == "branch" and is_dead),
        (Trait.SAME_PASS, _reads_its_own_pass(steps, step)),
        (Trait.OVERWRITES, bool(overwritten(steps, step))),
        (Trait.CARRIED_OVER, _is_carried_over(steps, step, symptom)),
        (Trait.NEVER_CHANGED, _is_never_changed(steps, edge, symptom)),
        (Trait.SAYS_IT_TWICE, _says_it_twice(steps, step)),
        (Trait.SKIPS_A_WRITE, edge.link is Link.SKIP),
        (Trait.ROUTINE, _is_routine(steps, step) and not is_missed_exit),
        (Trait.STILL_RIGHT, are_right and all(are_right)),
        (Trait.MISSES_A_FAILURE, spectrum.wrong_runs.share(steps.lines[step]) < 1),
    )
    yield _role(steps, step)
    yield from (trait for trait, applies in marks if applies)


def _role(steps: Steps, step: int) -> Trait:
    statement, code = steps.statement(step), steps.code(steps.lines[step])
    is_bare = not (statement.reads or statement.calls or any(mark in code for mark in "=[("))
    is_table = len(set(re.findall(r"-?\b\d+", code))) > 1
    roles = (
        (Trait.DECLARES, step in steps.callers or (is_bare and statement.kind != "jump")),
        (Trait.READS_INPUT, statement.reads_input),
        (Trait.PRINTS, statement.kind == "print"),
        (Trait.BRANCHES, statement.kind == "branch"),
        (Trait.LOOPS, statement.kind == "loop"),
        (Trait.PASSES_ON, _ADDS_UP.search(code) or not (statement.reads or is_table)),
        (Trait.PASSES_ON, not _WORKS_OUT.search(code)),
    )
    return next((role for role, applies in roles if applies), Trait.COMPUTES)


def _orders(steps: Steps, step: int) -> bool:
    scope = steps.statement(step).scope
    entry = steps.latest(steps.headers.get(scope, 0), step)
    if entry is None or (caller := steps.callers.get(entry, -1)) < 0:
        return False
    is_called_back = scope not in steps.statement(caller).calls
    return is_called_back and "return" in steps.code(steps.lines[step])


def _says_it_twice(steps: Steps, step: int) -> bool:
    own = {each.text for each in steps.conditions(step) if each.is_whole}
    before = steps.conditions(steps.of_tick(step - 1)) if step else ()
    is_another_line = step and steps.lines[step - 1] != steps.lines[step]
    repeats = is_another_line and any(
        e.is_whole and not e.is_true and e.text in own for e in before
    )
    return bool(repeats or _WITH_ITSELF.search(steps.code(steps.lines[step])))


def _is_routine(steps: Steps, step: int) -> bool:
    statement, code = steps.statement(step), steps.code(steps.lines[step])
    if statement.kind == "branch":
        return bool(_EDGES.search(code))
    return bool(_STRIDE.search(code) and statement.writes & steps.indices)


def _has_a_new_tie(steps: Steps, step: int, since: int) -> bool:
    """Not a tie with 0, or of an index with a size: every walk along an edge has those."""
    found = {pair for pair in ties(steps, step) if "0" not in pair}
    found = {pair for pair in found if steps.indices.isdisjoint(pair)}
    earlier = steps.between(steps.lines[step], 0, since + 1)[-_MOST_EARLIER_STEPS:] if found else ()
    return bool(found.difference(*(ties(steps, each) for each in earlier)))


def _reads_its_own_pass(steps: Steps, step: int) -> bool:
    written = {each.variable for each in steps.writes(step) if each.path}
    cells = {
        Place(each.variable, each.path) for each in steps.reads(step) if each.variable in written
    }
    writers = ((place, steps.writer(place, step)) for place in cells)
    return any(at is not None and is_same_pass(steps, step, at, place) for place, at in writers)


def _is_carried_over(steps: Steps, step: int, symptom: Symptom) -> bool:
    statement = steps.statement(step)
    if statement.reads or statement.kind != "other":
        return False
    for name in statement.writes:
        variable = steps.memory.variable(name, statement.scope)
        if variable is None or variable in symptom.right or name in steps.indices:
            continue
        changes = steps.memory.changes(Place(variable), symptom.tick + 1)
        lines = {steps.lines[tick] for tick in changes if tick > steps.end(step)}
        later = [steps.outline[line] for line in lines if _adds_to(steps, line)]
        if not later or len(later) < len(lines):
            continue
        loops = {line for each in later for line in each.guards if steps.is_loop(line)}
        users = (s for s in steps.outline.values() if name in s.reads - s.writes)
        shared = {line for each in users if each.kind != "print" for line in each.guards} & loops
        if any(len(steps.between(line, step, changes[-1])) > 1 for line in shared):
            return True
    return False


def _adds_to(steps: Steps, line: int) -> bool:
    statement = steps.outline.get(line)
    return bool(statement and (statement.calls & ADDING or _ADDS_UP.search(steps.code(line))))


def _is_never_changed(steps: Steps, edge: Edge, symptom: Symptom) -> bool:
    place = edge.place
    if not place or not place.path or edge.link is Link.SKIP or not isinstance(symptom, LateEnd):
        return False
    changes = steps.memory.changes(Place(place.variable), symptom.tick)
    return steps.of_tick(changes[0]) == edge.step < changes[-1] if changes else False
