"""Where the work of a slow run goes."""

from __future__ import annotations

from collections.abc import Iterator

from gridwalk.debugging.history.facts import Busy, Fact, Read, Requeued
from gridwalk.debugging.history.places import Place, is_container, leaves, length, members, size
from gridwalk.debugging.history.steps import ADDING, TAKING, Steps

_WHOLE_CALLS = {
    *("deepcopy", "copy", "clone", "memcpy", "memset", "fill", "arraycopy", "copyOf"),
    *("structuredClone", "stringify", "sort", "sorted", "sum", "count", "index", "indexOf"),
    *("contains", "includes", "find"),
}
# A search may meet a state from each side of a cell before it marks it.
_HARMLESS_COPIES = 4


def busiest(steps: Steps) -> list[Fact]:
    """The loops that go round most, and the lines that go through a whole container."""
    found = sorted(_work(steps), key=lambda each: -each[0])
    # A line with a small share of the work would only lead away from the first.
    heavy = (fact for work, fact in found if 2 * work >= found[0][0])
    return [each for each in heavy if each.holds(steps.trace)]


def _work(steps: Steps) -> Iterator[tuple[int, Busy]]:
    for line, visits in steps.visits.items():
        statement, step = steps.statement(visits[0]), visits[len(visits) // 2]
        if statement.calls & _WHOLE_CALLS and len(visits) > 1:
            named = (steps.memory.variable(name, statement.scope) for name in statement.reads)
            # An indexed name may stand for just one row.
            whole = [Place(v) for v in named if v and f"{v.name}[" not in steps.code(line)]
            values = {place: steps.memory.after(place, step) for place in sorted(whole)}
            if sizes := {place: size(v) for place, v in values.items() if is_container(v)}:
                largest = max(sizes, key=sizes.__getitem__)
                fact = Busy(line, step, (), len(visits), largest, length(values[largest]))
                yield len(visits) * sizes[largest], fact
                continue
        if statement.kind == "loop":
            yield len(visits), Busy(line, step, _bounds(steps, visits), len(visits))


def _bounds(steps: Steps, visits: list[int]) -> tuple[Read, ...]:
    """What a loop read to decide how far to go, but not its own counter."""
    statement = steps.statement(visits[0])
    if (step := next((each for each in reversed(visits) if steps.reads(each)), None)) is None:
        return ()
    reads = (each for each in steps.reads(step) if each.variable.name not in statement.writes)
    return tuple(Read(each) for each in reads if isinstance(each.value, int))[:1]


def requeued(steps: Steps) -> Requeued | None:
    """The state that waits most often at once in a queue or a stack, if a search repeats any."""
    taken = {name for each in steps.outline.values() if each.calls & TAKING for name in each.writes}
    found = []
    for variable in (each for name in sorted(taken) for each in steps.memory.named.get(name, ())):
        place = Place(variable)
        ticks, values = steps.memory.history(place)
        if not (waiting := members(values[-1])):
            continue
        item, copies = waiting.most_common(1)[0]
        if copies <= _HARMLESS_COPIES or len(list(leaves(item))) == 1:
            continue
        at = len(values) - 1
        while at > 0 and members(values[at - 1])[item] >= members(values[at])[item]:
            at -= 1
        if steps.statement(ticks[at]).calls & ADDING:
            copies = members(values[at])[item]
            found.append(Requeued(steps.lines[ticks[at]], ticks[at], (), place, item, copies))
    holding = (each for each in found if each.holds(steps.trace))
    return max(holding, key=lambda each: each.copies, default=None)
